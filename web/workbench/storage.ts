/** The browser's storage, which may be full or turned off. */

type Area = "localStorage" | "sessionStorage";

export function recall<Value>(key: string, area: Area = "localStorage"): Value | undefined {
  try {
    return JSON.parse(window[area].getItem(key) ?? "");
  } catch {
    return undefined;
  }
}

/** With no value, it forgets the key. Returns false if the browser would not store it. */
export function remember(key: string, value: unknown, area: Area = "localStorage"): boolean {
  try {
    if (value === undefined) {
      window[area].removeItem(key);
    } else {
      window[area].setItem(key, JSON.stringify(value));
    }
    return true;
  } catch {
    return false;
  }
}

export function storedKeys(start: string): string[] {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(start));
  } catch {
    return [];
  }
}
