import { useContext, useEffect, useState } from "preact/hooks";
import { Stowed } from "./Stowable";

/** Longer than a double tap, and than a finger takes to stop once it is on its way. */
export const SETTLE_MS = 400;

/** Whether a control has been in sight with this meaning for long enough that a press on it is meant. */
export function useSettled(meaning: string): boolean {
  const [settledOn, setSettledOn] = useState<string | null>(null);
  const stowed = useContext(Stowed);
  useEffect(() => {
    if (stowed) return;
    const timer = setTimeout(() => setSettledOn(meaning), SETTLE_MS);
    return () => {
      clearTimeout(timer);
      setSettledOn(null);
    };
  }, [meaning, stowed]);
  return settledOn === meaning;
}
