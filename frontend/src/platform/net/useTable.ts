import { useLayoutEffect } from "preact/hooks";
import { contributeToSeeds } from "./contributions";
import { openTable } from "./session";

/** Sits at the table while the component is mounted. */
export function useTable(code: string, { screen = false } = {}): void {
  useLayoutEffect(() => {
    const close = openTable(code, screen);
    const stopContributing = contributeToSeeds();
    return () => {
      stopContributing();
      close();
    };
  }, [code, screen]);
}
