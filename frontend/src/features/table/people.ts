import { code, isHost, presence, type Seat, type TableView } from "../../platform/net";
import { beside } from "../../platform/net/state";
import { sharedAt } from "../../platform/net/tokens";
import { t } from "../../platform/words";

export function seatOf(view: TableView, player: number | null): Seat | undefined {
  return [...view.club.bench, ...view.seats].find((seat) => seat.id === player);
}

export function nameOf(view: TableView, player: number | null): string {
  return seatOf(view, player)?.name ?? "";
}

export function tableTitle(view: TableView): string {
  if (view.club.name) return view.club.name;
  const name = nameOf(view, view.host);
  return name ? t("common.tableOf", { name }) : t("table.untitled");
}

/** A person's seat, even while a bot stands in for them. */
export function isPerson(seat: Seat): boolean {
  return !seat.left && (seat.bot === null || seat.stand_in);
}

export function isAway(seat: Seat): boolean {
  return isPerson(seat) && presence.value.away.includes(seat.id);
}

/** Their page is open, but the game has long waited for them. */
export function isIdle(seat: Seat): boolean {
  return presence.value.idle.includes(seat.id);
}

/** The people with a seat, and then those who sit out. */
export function members(view: TableView): Seat[] {
  return [...view.seats.filter(isPerson), ...view.club.bench];
}

/** Whether the others may hand this seat to a bot. In a slow game, being away is not enough. */
export function holdsUp(view: TableView, seat: Seat): boolean {
  return isIdle(seat) || (isAway(seat) && !view.settings.slow);
}

export const isGuest = (view: TableView, player: number | null): boolean =>
  player !== null && !view.club.regulars.includes(player);

export const namesOf = (view: TableView, players: readonly number[]): string[] =>
  players.map((player) => nameOf(view, player));

/** Those who would play if a game began now. */
export function seated(view: TableView): Seat[] {
  return view.seats.filter((seat) => !seat.left);
}

/** Those for whom a live game would wait from its first roll. */
export const missed = (view: TableView): Seat[] => (view.settings.slow ? [] : seated(view).filter(isAway));

export function openSeats(view: TableView): number {
  return view.status === "playing" ? 0 : Math.max(0, view.setup.max_seats - seated(view).length);
}

export const isBetweenGames = (view: TableView): boolean => view.status !== "playing";

/** Whether one more person could play the next game. A bot gives way to them. */
export function hasRoom(view: TableView): boolean {
  return isBetweenGames(view) && view.seats.filter(isPerson).length < view.setup.max_seats;
}

/** Whether the larger map would make room in the next game. */
export const couldGrow = (view: TableView): boolean =>
  isBetweenGames(view) && view.setup.max_seats <= 4 && !hasRoom(view);

/** A shared device has no player while it is passed on, and is no stranger for that. */
export function isVisitor(view: TableView): boolean {
  return view.me.player === null && sharedAt(code.value).length === 0;
}

export function canSit(view: TableView): boolean {
  return isVisitor(view) && view.me.claim === null && hasRoom(view) && !view.settings.closed;
}

/** With no seat free, a visitor can still become a member and play a later game. */
export function canEnrol(view: TableView): boolean {
  return isVisitor(view) && view.me.claim === null && !hasRoom(view) && !view.settings.closed;
}

export const isMember = (view: TableView): boolean => view.me.player !== null;

/** Whether this player has a seat in a game that is being played. */
export const isPlaying = (view: TableView): boolean => view.me.seat !== null && view.status === "playing";

/** Whether this viewer may be somebody who has lost their seat, and has perhaps joined again since. */
export function canClaim(view: TableView): boolean {
  if (isVisitor(view)) return view.me.claim === null && members(view).length > 0;
  const isAlone = sharedAt(code.value).length === 0;
  return isAlone && view.me.player !== view.host && !isPlaying(view) && members(view).some(isAway);
}

/** A closed table lets only its host bring somebody in. */
export function canAddCompanion(view: TableView): boolean {
  return isHost.value && (!view.settings.closed || view.me.player === view.host);
}

/** A few words on who holds a seat, such as "You · host" or "Away". */
export function describeSeat(view: TableView, seat: Seat): string {
  if (seat.left) return t("table.seat.left");
  if (seat.bot && !seat.stand_in) return t("table.seat.bot", { level: t(`common.level.${seat.bot}`) });
  return [
    seat.id === view.me.player
      ? t("common.you")
      : beside.value.includes(seat.id)
        ? t("table.seat.beside")
        : t(`table.seat.${isAway(seat) ? "away" : isIdle(seat) ? "idle" : "here"}`),
    seat.id === view.host && t("table.seat.host"),
    seat.id !== view.host && seat.id === presence.value.host && t("table.seat.actingHost"),
    seat.stand_in && t("table.seat.standIn"),
  ]
    .filter(Boolean)
    .join(" · ");
}
