/** A request that issues a token keeps its `Idempotency-Key` until it is answered, so that a retry makes no second seat. */

import { stored } from "../browser/storage";
import { type Answer, answerTo } from "./api";
import { randomHex } from "./random";

const LIFETIME_MS = 24 * 3600 * 1000;

/** After one of these, the request may have been stored all the same. */
const UNSURE = ["unreachable", "unavailable", "internal_error"];

interface Attempt {
  wish: string;
  key: string;
  at: number;
}

const attempts = stored<Attempt[]>("attempts", []);

const recent = () => attempts.peek().filter(({ at }) => at > Date.now() - LIFETIME_MS);

const earlierTry = (wish: unknown) => recent().find((each) => each.wish === JSON.stringify(wish));

export const isUnanswered = (wish: unknown): boolean => earlierTry(wish) !== undefined;

/** `wish` is whatever makes two requests the same one. It is stored, so it holds no password. */
export async function attempt<Data>(
  wish: unknown,
  request: (headers: Record<string, string>) => Parameters<typeof answerTo<Data>>[0],
): Promise<Answer<Data>> {
  const earlier = earlierTry(wish);
  const key = earlier?.key ?? randomHex(24);
  if (!earlier) attempts.value = [...recent(), { wish: JSON.stringify(wish), key, at: Date.now() }];
  const answer = await answerTo(request({ "Idempotency-Key": key }));
  const { refusal } = answer;
  // A retry that is refused says nothing of the try before it, unless its table has been deleted.
  const isOpen = refusal && (earlier ? refusal !== "unknown_table" : UNSURE.includes(refusal));
  if (!isOpen) attempts.value = recent().filter((each) => each.key !== key);
  return answer;
}
