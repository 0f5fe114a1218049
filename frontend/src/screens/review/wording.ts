/** A review's facts as sentences. They speak to the seat whose decisions they are about. */

import { wordChange } from "../../features/coaching/chance";
import { capital, wordCards } from "../../features/game/cards";
import { type Seated, seatAt } from "../../features/game/model";
import { placesOf, wordMove } from "../../features/hints/HintButton";
import type { Move, Schemas } from "../../platform/net";
import { hasWords, listOf, t } from "../../platform/words";
import type { Decision, Review } from "./review";

type Seats = readonly Seated[];
type Reason = Schemas["Reason"];
type Happening = Schemas["Happening"];

const EVEN_LUCK = 0.05;
const SLIGHT_LUCK = 0.15;
// Luck adds up over a game, and can pass 100 points. So large a figure would only puzzle.
const GREAT_LUCK = 0.6;
const LEAST_LONGEST_ROAD = 5;
const OF_A_CORNER = ["pips", "only", "more_of", "harbour", "lowland"];
const MOST_SOURCES = 3;
const PIECES: Record<string, string> = { cities: "city", settlements: "settlement" };

/** The phrase with the first of these endings that it has, or the plain one. */
function phrase(key: string, endings: unknown[], values: Record<string, unknown>): string {
  const ending = endings.find((each) => typeof each === "string" && hasWords(`${key}_${each}`));
  return t(ending ? `${key}_${ending}` : key, values);
}

/** "a city", "2 storeys of the lighthouse", "the Longest road" */
const wordThing = (item: string | null | undefined, count = 1): string =>
  t(`review.thing.${PIECES[item ?? ""] ?? item}`, { count });

const nameAt = (seats: Seats, seat: number | null | undefined) => seatAt(seats, seat ?? null).name;
const isEmpty = (cards: object | undefined) => Object.keys(cards ?? {}).length === 0;

export const wordRound = (round: number): string => t(round > 0 ? "review.round" : "review.setUp", { round });

function blanksOf({ kind, seat, item, cards = {}, count = 0, against = 0 }: Reason, seats: Seats) {
  return {
    name: nameAt(seats, seat),
    what: wordThing(item, kind === "builds" ? count + against : 1),
    resource: t(`common.resource.${item}`),
    card: t(`common.card.${item}`),
    cards: wordCards(cards),
    pips: t("review.pips", { count }),
    points: t("review.points", { count }),
    size: t("common.cards", { count }),
    knights: t("review.knights", { count }),
    figure: count,
    against,
  };
}

function wordReason(reason: Reason, seats: Seats, isBest: boolean, before?: Reason): string {
  const { kind, item, seat, cards, count, against } = reason;
  const isOfTheSameCorner = OF_A_CORNER.includes(kind) && OF_A_CORNER.includes(before?.kind ?? "");
  const isAlso = isOfTheSameCorner || (kind === "dead_end" && before?.item === item);
  const endings = [
    isAlso && `${item}_also`,
    isAlso && "also",
    kind === "buys" && !!against && "more",
    item,
    kind === "builds" && !isEmpty(cards) && "monopoly",
    kind === "builds" && !!against && "more",
    kind === "takes" && seat != null && "from",
    kind === "longer" && count > against && count >= LEAST_LONGEST_ROAD && "held",
    kind === "dyke" && count !== 1 && "several",
    kind === "keeps" && isEmpty(cards) && "ready",
    (kind === "thin_monopoly" ? !count : !against) && "none",
  ];
  return phrase(`review.${isBest ? "praise" : "reason"}.${kind}`, endings, blanksOf(reason, seats));
}

/** Its reasons, and then what the better line gives up. */
export function wordDecision({ reasons, price, cost }: Decision, seats: Seats): string[] {
  const isBest = cost < 0;
  const things = price
    .filter(({ kind }) => kind !== "pips")
    .map(({ kind, item, count }) => wordThing(item, kind === "builds" ? count : 1));
  const pips = price.find(({ kind }) => kind === "pips");
  const side = isBest ? "review.praise" : "review.reason";
  return [
    ...reasons.map((reason, index) => wordReason(reason, seats, isBest, reasons[index - 1])),
    ...(things.length ? [t(`${side}.price`, { what: listOf(things) })] : []),
    ...(pips ? [t(`${side}.pricePips`, blanksOf(pips, seats))] : []),
  ];
}

export const wordCost = ({ cost }: Decision): string =>
  t(cost < 0 ? "review.gained" : "review.cost", { change: wordChange(cost) });

/** The moves of the two lines. What both do is said once, and so is what one does twice. */
export function wordLines({ played, other }: Decision, seats: Seats) {
  const word = (moves: readonly Move[]) =>
    moves.filter((move) => move.do !== "end_turn").map((move) => wordMove({ seats }, move));
  const [first, second] = [word(played), word(other)];
  const times = (lines: string[], line: string) => lines.filter((each) => each === line).length;
  const isShared = (line: string) => times(first, line) === times(second, line);
  const counted = (lines: string[]) =>
    [...new Set(lines)].map((line) =>
      times(lines, line) > 1 ? `${line.replace(/\.$/, "")} (×${times(lines, line)}).` : line,
    );
  const own = (lines: string[], others: string[]) => {
    const left = lines.filter((line) => !isShared(line));
    const stops = left.length === 0 && others.some((line) => !isShared(line));
    return stops ? [t(lines.length ? "review.noMore" : "help.move.end_turn")] : counted(left);
  };
  const isOneMove = played.length === 1 && other.length === 1;
  const sharedPlaces = (moves: readonly Move[]) =>
    `${moves
      .filter((move) => isShared(wordMove({ seats }, move)))
      .flatMap(placesOf)
      .sort()}`;
  return {
    isElsewhere: sharedPlaces(played) !== sharedPlaces(other),
    both: isOneMove ? [] : counted(first.filter(isShared)),
    played: own(first, second),
    other: own(second, first),
  };
}

function wordHappening({ kind, other, item, cards = {}, count = 0 }: Happening, seats: Seats): string {
  const endings = [
    item,
    kind === "start" && item && "lacking",
    kind === "award" && other != null && "from",
    isEmpty(cards) && "none",
  ];
  return phrase(`review.cause.${kind}`, endings, {
    name: nameAt(seats, other),
    what: wordThing(item, count || 1),
    card: t(`common.card.${item}`),
    resource: t(`common.resource.${item}`),
    vow: t(`vows.${item}.name`),
    cards: wordCards(cards),
    pips: t("review.pips", { count }),
    size: t("common.cards", { count }),
    total: count,
  });
}

const wordGain = ({ kind, item, count }: Happening): string =>
  kind === "build"
    ? wordThing(item, count)
    : phrase("review.drawn", [item], { card: t(`common.card.${item}`) });

/** All that was built is told in one breath, and so is all that was drawn. */
function wordDeeds(causes: readonly Happening[], seats: Seats): string[] {
  return causes.flatMap((cause) => {
    if (cause.kind !== "build" && cause.kind !== "draw") return wordHappening(cause, seats);
    const alike = causes.filter(({ kind }) => kind === cause.kind);
    return cause === alike[0] ? t(`review.cause.${cause.kind}`, { what: listOf(alike.map(wordGain)) }) : [];
  });
}

/** One sentence, in which a name stands once for all that its player did in a row. */
export function wordSwing({ round, causes, seat: moved, after }: Schemas["Swing"], seats: Seats): string {
  const parts: { seat: number; causes: Happening[] }[] = [];
  for (const cause of causes) {
    const isPaid = ["roll", "miss", "blocked"].includes(cause.kind);
    const seat = isPaid ? (cause.other ?? cause.seat) : cause.seat;
    if (parts.at(-1)?.seat !== seat) parts.push({ seat, causes: [] });
    parts.at(-1)?.causes.push(cause);
  }
  const what = parts
    .map((part) => {
      const wins = after === 1 && part.seat === moved && part === parts.at(-1);
      const did = `${nameAt(seats, part.seat)} ${listOf(wordDeeds(part.causes, seats))}`;
      return wins ? t("review.andWon", { did }) : did;
    })
    .join("; ");
  return capital(t("review.swing", { when: wordWhen(round), what }));
}

const wordWhen = (round: number) => t(round > 0 ? "review.inRound" : "review.inSetUp", { round });

function wordVictory({ winners, round, by, scores, ahead_from }: Schemas["Victory"], seats: Seats): string {
  const name = listOf(winners.map((seat) => nameAt(seats, seat)));
  const when = wordWhen(round);
  if (winners.length > 1) return t("review.won.shared", { name, when });
  if (by === "vote") return t("review.won.vote", { name, when });
  const what = listOf(scores.slice(0, MOST_SOURCES).map(({ source, count }) => wordThing(source, count)));
  const run = ahead_from == null || ahead_from >= round - 1 ? "late" : ahead_from <= 1 ? "always" : "since";
  const how = t(`review.won.${run}`, { round: ahead_from });
  return t(`review.won.${by}`, { name, when, what, how, context: scores.length > MOST_SOURCES && "mostly" });
}

/** How the game was won, how the seat's luck was, and one thing to do better. */
export function wordOpening(
  { victory, seats: reports }: Review,
  seat: number,
  seats: Seats,
  isPending = false,
): string[] {
  const { dice = 0, costliest: [worst] = [] } = reports[seat] ?? {};
  const luck = Math.abs(dice) < EVEN_LUCK ? "even" : dice > 0 ? "good" : "bad";
  const mend = worst
    ? t("review.mend", { advice: t(`review.advice.${worst.habit}`), when: wordWhen(worst.round) })
    : t("review.nothingToMend");
  return [
    ...(victory ? [wordVictory(victory, seats)] : []),
    t(`review.luck.${luck}`, {
      change: wordChange(dice),
      context: Math.abs(dice) < SLIGHT_LUCK ? "slight" : Math.abs(dice) > GREAT_LUCK && "great",
    }),
    ...(isPending ? [] : [mend]),
  ];
}
