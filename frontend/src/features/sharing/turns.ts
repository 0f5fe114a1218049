/** Who should have a shared device. It reads only the public view, which is all there is between two players. */

import type { GameView } from "../../platform/net";

export interface Call {
  player: number;
  why: "offer" | "vote" | "discard" | "turn";
}

/** What the table wants of these players, the most pressing first. Whoever waits for an answer comes last. */
export function callsOn(view: GameView, players: readonly number[]): Call[] {
  if (view.status !== "playing" || view.paused !== null) return [];
  const { offers, vote, turn } = view;
  const unanswered = (seat: number) =>
    turn.step === "act" &&
    offers.some(
      ({ to, accepted, declined, countered }) =>
        to.includes(seat) && ![...accepted, ...declined, ...countered].includes(seat),
    );
  const calls = view.seats.flatMap(({ id: player, bot }, seat): Call[] => {
    if (bot || !players.includes(player)) return [];
    if (turn.waiting.some((wait) => wait.seat === seat))
      return [{ player, why: turn.step === "discard" ? "discard" : "turn" }];
    if (unanswered(seat)) return [{ player, why: "offer" }];
    return vote && !vote.yes.includes(player) ? [{ player, why: "vote" }] : [];
  });
  return [...calls.filter(isQuestion), ...calls.filter((call) => !isQuestion(call))];
}

export const isQuestion = ({ why }: Call): boolean => why === "offer" || why === "vote";

/** Whether the holder's cards should now be hidden: they are done, or somebody else here is newly wanted. */
export function mustPass(holder: number, before: readonly Call[], now: readonly Call[]): boolean {
  const wants = (calls: readonly Call[], player: number) => calls.some((call) => call.player === player);
  return !wants(now, holder) && (wants(before, holder) || now.some(({ player }) => !wants(before, player)));
}
