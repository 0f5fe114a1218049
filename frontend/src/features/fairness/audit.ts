/** Checks a finished game's record against what this browser kept from before it. */

import type { Contribution } from "../../platform/net/contributions";
import { chanceFrom, type Stream, seedHash } from "./chance";

type Counts = Readonly<Record<string, number | undefined>>;

/** The parts of a game record that chance touches. */
export interface AuditedRecord {
  seed?: string;
  contributions?: string[];
  later_seeds?: { from_move: number; seed: string }[];
  rules: { dice?: string };
  board: { supply: { deck: Counts } };
  moves: {
    do: string;
    dice?: number[];
    card?: string;
    victim?: number | null;
    stolen?: string | null;
    draws?: [Stream, string][];
  }[];
}

export interface Evidence {
  kept: readonly Contribution[];
  /** When the server says that the table was last restored from a backup. */
  restoredAt?: number;
  /** The game's last rolls, as this page's log showed them. */
  rollsShown: readonly (readonly number[])[];
  /** Every seat's hand before each move, or nothing if the server would not replay the game. */
  hands?: readonly (readonly Counts[])[];
  /** What a module's stream draws from, after its earlier draws. */
  optionsOf?: (stream: Stream, earlier: readonly string[]) => string[];
}

/** Every draw that could be checked follows from the record's seeds. */
export interface Match {
  /** With `unnoted`, some draws came from a seed whose hash this browser never saw. */
  kind: "fair" | "incomplete" | "unnoted";
  draws: Record<Stream, number>;
  contributed: boolean;
  /** The moves from which later seeds count. */
  reseededAt: number[];
  /** Whether a seed that this browser had noted was dropped by a restore. */
  dropped: boolean;
}

export type Verdict =
  | Match
  | { kind: "wrong_seed" | "left_out" | "not_as_shown" }
  | { kind: "wrong_draw"; stream: Stream; move: number; found: string; due: string };

// Draws count through these orders, which are part of the derivation.
const RESOURCES = ["lumber", "wool", "grain", "brick", "ore"];
const CARDS = ["knight", "victory_point", "road_building", "discoveries", "monopoly"];
const ALL_ROLLS = Array.from({ length: 36 }, (_, i) => `${Math.floor(i / 6) + 1}+${(i % 6) + 1}`);
const RESHUFFLE_AT = 5;

const layOut = (order: string[], counts: Counts): string[] =>
  order.flatMap((kind) => Array(counts[kind] ?? 0).fill(kind));

interface Draw {
  move: number;
  stream: Stream;
  options: readonly string[];
  found: string;
}

/** Each draw of the game, with what it was drawn from. */
function* drawsOf({ moves, rules, board }: AuditedRecord, { hands, optionsOf }: Evidence): Generator<Draw> {
  const deck = layOut(CARDS, board.supply.deck);
  let rolls = ALL_ROLLS;
  let ordered = false;
  const earlier: Record<Stream, string[]> = {};
  for (const [move, { do: verb, dice, card, victim, stolen, draws = [] }] of moves.entries()) {
    ordered ||= verb === "build_settlement";
    if (verb === "roll") {
      const found = dice?.join("+") ?? "";
      yield { move, stream: "dice", options: rolls, found };
      if (ordered && rules.dice === "deck") {
        rolls = rolls.length > RESHUFFLE_AT + 1 ? rolls.filter((roll) => roll !== found) : ALL_ROLLS;
      }
    } else if (verb === "buy_card") {
      yield { move, stream: "deck", options: [...deck], found: card ?? "" };
      deck.splice(deck.indexOf(card ?? ""), 1);
    } else if (typeof victim === "number" && hands) {
      yield {
        move,
        stream: "theft",
        options: layOut(RESOURCES, hands[move]?.[victim] ?? {}),
        found: stolen ?? "",
      };
    }
    for (const [stream, found] of optionsOf ? draws : []) {
      yield { move, stream, options: optionsOf?.(stream, earlier[stream] ?? []) ?? [], found };
      earlier[stream] = [...(earlier[stream] ?? []), found];
    }
  }
}

/** The record's seeds in order, each with what this browser noted of it. None if one is malformed. */
function seedsOf({ seed = "", contributions = [], later_seeds = [] }: AuditedRecord, { kept }: Evidence) {
  const all = [
    { seed, from_move: 0, contributions },
    ...later_seeds.map((later) => ({ ...later, contributions: [] as string[] })),
  ];
  if (!all.every((each) => /^[0-9a-f]{64}$/.test(each.seed))) return [];
  return all.map((each) => ({
    ...each,
    pick: chanceFrom(each.seed, each.contributions),
    noted: kept.find(({ hash }) => hash === seedHash(each.seed)),
  }));
}

export function audit(record: AuditedRecord, evidence: Evidence): Verdict {
  const { kept, restoredAt, rollsShown, hands } = evidence;
  const seeds = seedsOf(record, evidence);
  const last = seeds.at(-1);
  // A seed that no restore has followed must be the one that the game ended with.
  if (!last || kept.some((noted) => noted.restoredAt === restoredAt && noted !== last.noted))
    return { kind: "wrong_seed" };
  for (const { noted, from_move, contributions } of seeds) {
    if (noted && (noted.fromMove ?? 0) !== from_move) return { kind: "wrong_seed" };
    if (noted?.randomness && !contributions.includes(noted.randomness)) return { kind: "left_out" };
  }

  const draws: Record<Stream, number> = { dice: 0, deck: 0, theft: 0 };
  let allNoted = true;
  for (const { move, stream, options, found } of drawsOf(record, evidence)) {
    const { pick, noted } = seeds.findLast(({ from_move }) => from_move <= move) ?? last;
    allNoted &&= noted !== undefined;
    const made = draws[stream] ?? 0;
    draws[stream] = made + 1;
    const due = (options.length && options[pick(stream, made, options.length)]) || "";
    if (!due || due !== found) return { kind: "wrong_draw", stream, move, found, due };
  }

  // An honest record would prove nothing about a game in which other dice were shown.
  const rolls = record.moves.flatMap(({ dice }) => (dice ? [dice] : []));
  if (rollsShown.length && `${rolls.slice(-rollsShown.length)}` !== `${rollsShown}`)
    return { kind: "not_as_shown" };
  return {
    kind: !allNoted ? "unnoted" : hands ? "fair" : "incomplete",
    draws,
    contributed: seeds.some(({ noted }) => noted?.randomness),
    reseededAt: seeds.slice(1).map(({ from_move }) => from_move),
    dropped: kept.some((each) => !seeds.some(({ noted }) => noted === each)),
  };
}
