/** Who should have a shared device. It reads only the public view, which is all there is between two players. */

import type { GameView } from "../../platform/net";

export interface Call {
  player: number;
  why: "offer" | "vote" | "lastRound" | "foul" | "claim" | "haste" | "discard" | "turn";
}

/** The question that waits for a player, if any. */
export function questionFor(
  { vote, foul, claims, haste }: GameView,
  player: number,
): Call["why"] | undefined {
  const isSilent = ({ yes, no = [] }: { yes: number[]; no?: number[] }) => ![...yes, ...no].includes(player);
  if (vote && isSilent(vote)) return vote.last_round ? "lastRound" : "vote";
  if (foul && isSilent(foul)) return "foul";
  if (haste && isSilent(haste)) return "haste";
  if (claims.some((claim) => !claim.grants_at && claim.approvers.includes(player) && isSilent(claim)))
    return "claim";
}

/** What the table wants of these players, the most pressing first. Whoever waits for an answer comes last. */
export function callsOn(view: GameView, players: readonly number[]): Call[] {
  if (view.status !== "playing") return [];
  const { offers, turn } = view;
  const unanswered = (seat: number) =>
    turn.step === "act" &&
    offers.some(
      ({ to, accepted, declined, countered }) =>
        to.includes(seat) && ![...accepted, ...declined, ...countered].includes(seat),
    );
  const calls = view.seats.flatMap(({ id: player, bot }, seat): Call[] => {
    if (!players.includes(player)) return [];
    const why = questionFor(view, player);
    const asked = why ? [{ player, why }] : [];
    if (bot || view.paused !== null) return asked;
    if (turn.waiting.some((wait) => wait.seat === seat))
      return [{ player, why: turn.step === "discard" ? "discard" : "turn" }];
    return unanswered(seat) ? [{ player, why: "offer" }] : asked;
  });
  return [...calls.filter(isQuestion), ...calls.filter((call) => !isQuestion(call))];
}

export const isQuestion = ({ why }: Call): boolean => why !== "turn" && why !== "discard";

/** Whether the holder's cards should now be hidden: they are done, or somebody else here is newly wanted. */
export function mustPass(holder: number, before: readonly Call[], now: readonly Call[]): boolean {
  const wants = (calls: readonly Call[], player: number) => calls.some((call) => call.player === player);
  return !wants(now, holder) && (wants(before, holder) || now.some(({ player }) => !wants(before, player)));
}
