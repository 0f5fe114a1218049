import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Answer } from "./api";

const RETRY_MS = 2000;
const WORTH_RETRYING = ["unreachable", "unavailable", "too_fast"];

/** The server's answer, or null until it comes. It is asked again while the server is away or busy. */
export function useAnswer<Data>(ask: () => Promise<Answer<Data>>, inputs: unknown[]): Answer<Data> | null {
  const answer = useSignal<Answer<Data> | null>(null);
  useEffect(() => {
    let wanted = true;
    async function attempt() {
      const next = await ask();
      if (!wanted) return;
      answer.value = next;
      if (WORTH_RETRYING.includes(next.refusal ?? "")) setTimeout(() => wanted && attempt(), RETRY_MS);
    }
    attempt();
    return () => {
      wanted = false;
    };
  }, inputs);
  return answer.value;
}
