/** The words of the screens that few visits open. Each is fetched with its screen alone. */

import { useEffect, useState } from "preact/hooks";
import { reloadWhenPossible } from "../app/lazy";
import { addWords } from ".";

const FILES = import.meta.glob<object>("../locales/*/{review,workshop}.json", { import: "default" });

/** Whether they have come. */
export function useOwnWords(area: "review" | "workshop"): boolean {
  const [fetched, setFetched] = useState(false);
  useEffect(() => {
    const source = async (language: string) => ({
      [area]: await FILES[`../locales/${language}/${area}.json`]?.(),
    });
    addWords(area, source).then(() => setFetched(true), reloadWhenPossible);
  }, [area]);
  return fetched;
}
