import type { RefObject } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type Progress, ask } from "./api";
import { recall, remember } from "./storage";

export interface Awaited<Value> {
  /** The last answer stays until the next one comes. */
  value?: Value;
  error?: unknown;
  isPending: boolean;
}

/** Makes a call whenever the inputs change. `call` may return nothing, to make none yet. */
export function useAnswer<Value>(
  call: (isWanted: () => boolean) => Promise<Value> | undefined,
  inputs: unknown[],
): Awaited<Value> {
  const [state, setState] = useState<Awaited<Value>>({ isPending: true });
  useEffect(() => {
    let isWanted = true;
    setState((old) => ({ value: old.value, isPending: true }));
    call(() => isWanted)?.then(
      (value) => isWanted && setState({ value, isPending: false }),
      (error) => isWanted && setState((old) => ({ value: old.value, error, isPending: false })),
    );
    return () => {
      isWanted = false;
    };
  }, inputs);
  return state;
}

const watched = new WeakMap<Element, (isInView: boolean) => void>();

/** One observer reports in the order of the page, so a gallery's pictures come from the top. */
const viewWatcher = new IntersectionObserver((changes) => {
  changes.forEach(({ target, isIntersecting }) => watched.get(target)?.(isIntersecting));
});

export function useIsInView(element: RefObject<Element>): boolean {
  const [isInView, setIsInView] = useState(false);
  useEffect(() => {
    const target = element.current;
    if (!target) {
      return undefined;
    }
    watched.set(target, setIsInView);
    viewWatcher.observe(target);
    return () => viewWatcher.unobserve(target);
  }, []);
  return isInView;
}

export function useSize(element: RefObject<Element>): { width: number; height: number } {
  const [size, setSize] = useState({ width: 0, height: 0 });
  useEffect(() => {
    const observer = new ResizeObserver(([change]) => change && setSize(change.contentRect));
    if (element.current) {
      observer.observe(element.current);
    }
    return () => observer.disconnect();
  }, []);
  return size;
}

/** Follows a task of the program for as long as it is running. */
export function useProgress(task: string, isRunning: boolean): Progress | null {
  const [progress, setProgress] = useState<Progress | null>(null);
  useEffect(() => {
    setProgress(null);
    const look = () => ask<Progress | null>("progress", { task }).then(setProgress, () => setProgress(null));
    const timer = isRunning ? setInterval(look, 300) : undefined;
    return () => clearInterval(timer);
  }, [task, isRunning]);
  return isRunning ? progress : null;
}

/** Runs one action at a time, and keeps its failure. */
export function useAction(): [(work: () => Promise<unknown>) => Promise<void>, boolean, unknown] {
  const [isBusy, setIsBusy] = useState(false);
  const [error, setError] = useState<unknown>();
  const run = async (work: () => Promise<unknown>) => {
    if (!isBusy) {
      setIsBusy(true);
      setError(undefined);
      await work().catch(setError);
      setIsBusy(false);
    }
  };
  return [run, isBusy, error];
}

/** State that a reload keeps. */
export function useKept<Value>(key: string, first: Value): [Value, (value: Value) => void] {
  const [value, setValue] = useState(() => recall<Value>(key, "sessionStorage") ?? first);
  useEffect(() => void remember(key, value, "sessionStorage"), [value]);
  return [value, setValue];
}

/**
 * For a field whose value is stored in another form than it is typed. Returns what the field shows,
 * and a function that takes what is typed and returns what to store.
 */
export function useTyped(stored: string, store: (typed: string) => string, shown = stored): [string, (typed: string) => string] {
  const [last, setLast] = useState<string>();
  const take = (typed: string) => {
    setLast(typed);
    return store(typed);
  };
  return [last !== undefined && store(last) === stored ? last : shown, take];
}
