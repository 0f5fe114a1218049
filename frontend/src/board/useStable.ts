import { useMemo } from "preact/hooks";

/** Keeps the first of a run of equal values, so that a caller need not memoise. */
export function useStable<T>(value: T): T {
  const key = useMemo(() => JSON.stringify(value), [value]);
  return useMemo(() => value, [key]);
}
