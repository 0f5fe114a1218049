/** The last round's time and turns, in words. */

import { type GameView, serverNow } from "../../platform/net";
import { listOf, t } from "../../platform/words";
import { wordEvening } from "../../platform/words/times";
import { seatAt } from "../game/model";

const HOUR_MS = 3600_000;

export const wordTime = (at: number) =>
  at - serverNow() < 12 * HOUR_MS ? new Date(at).toTimeString().slice(0, 5) : wordEvening(at, "short");

/** The next moment at which this device's clock shows "22:30". One of the last three hours is a slip, and gives none. */
export function nextAt(time: string, now: number): number | undefined {
  const [hours = 0, minutes = 0] = time.split(":").map(Number);
  const moment = new Date(now);
  moment.setHours(hours, minutes, 0, 0);
  if (moment.getTime() <= now) moment.setDate(moment.getDate() + 1);
  return moment.getTime() - now > 21 * HOUR_MS ? undefined : moment.getTime();
}

/** Turns go round, so there are at most two figures. Those who have the rarer one are named. */
export function wordTurnsLeft({ turn: { order, turns_to_play: turns }, seats, seat: me }: GameView): string {
  const [rest = [], named] = [...new Set(turns)]
    .map((figure) => order.filter((seat) => turns[seat] === figure))
    .sort((a, b) => b.length - a.length || Number(a.includes(me ?? -1)) - Number(b.includes(me ?? -1)));
  const figureOf = ([seat = 0]: number[]) => turns[seat];
  const namesOf = (group: number[]) =>
    listOf(group.map((seat) => (seat === me ? t("sheets.lastRound.you") : seatAt(seats, seat).name)));
  if (!named) return t("sheets.lastRound.turnsEach", { figure: figureOf(rest) });
  return t("sheets.lastRound.turns", {
    figure: figureOf(named),
    names: namesOf(named),
    others: figureOf(rest),
    rest: rest.length > 1 ? t("sheets.lastRound.others") : namesOf(rest),
  });
}
