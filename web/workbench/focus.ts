/** Keeps the keyboard's focus on the page when the control that had it goes away. */

const TAB_STOPS = ":is(a[href], button, input, select, textarea, summary, [tabindex]):not([tabindex='-1'])";

/** The control that has the focus, and then those before it, from the nearest. */
let trail: HTMLElement[] = [];
let usesKeyboard = false;

function noteFocus({ target }: Event): void {
  if (target instanceof HTMLElement) {
    const isBefore = (stop: HTMLElement) => target.compareDocumentPosition(stop) & Node.DOCUMENT_POSITION_PRECEDING;
    trail = [target, ...[...document.querySelectorAll<HTMLElement>(TAB_STOPS)].filter(isBefore).reverse()];
  }
}

function takesFocus(element: HTMLElement): boolean {
  element.focus({ preventScroll: true });
  return document.activeElement === element;
}

/** It goes to the nearest earlier control that is left, or on a new screen to the heading. */
function restoreFocus(): void {
  const isLost = usesKeyboard && document.activeElement === document.body && trail[0]?.isConnected === false;
  const heading = document.querySelector("h1");
  if (isLost && !trail.some(takesFocus) && heading) {
    heading.tabIndex = -1;
    heading.focus();
  }
}

export function keepFocus(): void {
  addEventListener("focusin", noteFocus);
  addEventListener("keydown", () => (usesKeyboard = true), true);
  addEventListener("pointerdown", () => (usesKeyboard = false), true);
  new MutationObserver(restoreFocus).observe(document.body, { childList: true, subtree: true });
}
