import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { answerTo, api, type Schemas } from "../../platform/net";
import type { Answer } from "../../platform/net/api";
import { language } from "../../platform/words";

export type Review = Schemas["Review"];
export type Decision = Schemas["Decision"];

const ASK_EVERY_MS = 1000;
export const PASSING_REFUSALS = ["unreachable", "unavailable", "too_fast"];

/** Asks until the review is there, or is refused for good. */
export function useReview(code: string, n: number): Answer<Schemas["ReviewProgress"]> | null {
  const answer = useSignal<Answer<Schemas["ReviewProgress"]> | null>(null);
  useEffect(() => {
    let wanted = true;
    async function ask() {
      const params = { path: { code, n } };
      const next = await answerTo(api.GET("/api/tables/{code}/games/{n}/review", { params }));
      if (!wanted) return;
      answer.value = next as typeof answer.value;
      const waits = next.data ? !next.data.review : PASSING_REFUSALS.includes(next.refusal);
      if (waits) setTimeout(() => wanted && ask(), ASK_EVERY_MS);
    }
    void ask();
    return () => {
      wanted = false;
    };
  }, [code, n]);
  return answer.value;
}

export const percent = (share: number): string => share.toLocaleString(language.value, { style: "percent" });
