import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { answerTo, api, type Schemas } from "../../platform/net";
import type { Answer } from "../../platform/net/api";
import { language } from "../../platform/words";

export type Review = Schemas["Review"];
export type Decision = Schemas["Decision"];

const ASK_EVERY_MS = 1000;
export const PASSING_REFUSALS = ["unreachable", "unavailable", "too_fast"];

/** Asks until the review is there, or is refused for good. The decisions of `seat` are wanted first. */
export function useReview(code: string, n: number, seat?: number): Answer<Schemas["ReviewProgress"]> | null {
  const answer = useSignal<Answer<Schemas["ReviewProgress"]> | null>(null);
  const first = useRef(seat);
  first.current = seat;
  useEffect(() => {
    let wanted = true;
    async function ask() {
      const params = { path: { code, n }, query: { seat: first.current } };
      const next = await answerTo(api.GET("/api/tables/{code}/games/{n}/review", { params }));
      if (!wanted) return;
      const waits = next.data ? !next.data.review : PASSING_REFUSALS.includes(next.refusal);
      // What is being read stays on the page through a bad moment.
      const keeps = waits && !next.data?.so_far && answer.value?.data?.so_far;
      if (!keeps) answer.value = next as typeof answer.value;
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
