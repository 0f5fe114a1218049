/** Checks a finished game's record against what this browser kept from before it. */

import type { Contribution } from "../../platform/net/contributions";
import { chanceFrom, type Stream, seedHash } from "./chance";

type Counts = Readonly<Record<string, number | undefined>>;

/** The parts of a game record that chance touches. */
export interface AuditedRecord {
  seed?: string;
  contributions?: string[];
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
  kept: Contribution;
  /** The game's last rolls, as this page's log showed them. */
  rollsShown: readonly (readonly number[])[];
  /** Every seat's hand before each move, or nothing if the server would not replay the game. */
  hands?: readonly (readonly Counts[])[];
  /** What a module's stream draws from, after its earlier draws. */
  optionsOf?: (stream: Stream, earlier: readonly string[]) => string[];
}

export type Verdict =
  | { kind: "fair" | "incomplete"; draws: Record<Stream, number> }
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

export function audit(record: AuditedRecord, evidence: Evidence): Verdict {
  const { kept, rollsShown, hands } = evidence;
  const { seed = "", contributions = [] } = record;
  if (!/^[0-9a-f]{64}$/.test(seed) || seedHash(seed) !== kept.hash) return { kind: "wrong_seed" };
  if (kept.randomness && !contributions.includes(kept.randomness)) return { kind: "left_out" };

  const pick = chanceFrom(seed, contributions);
  const draws: Record<Stream, number> = { dice: 0, deck: 0, theft: 0 };
  for (const { move, stream, options, found } of drawsOf(record, evidence)) {
    const made = draws[stream] ?? 0;
    draws[stream] = made + 1;
    const due = (options.length && options[pick(stream, made, options.length)]) || "";
    if (!due || due !== found) return { kind: "wrong_draw", stream, move, found, due };
  }

  // An honest record would prove nothing about a game in which other dice were shown.
  const rolls = record.moves.flatMap(({ dice }) => (dice ? [dice] : []));
  if (rollsShown.length && `${rolls.slice(-rollsShown.length)}` !== `${rollsShown}`)
    return { kind: "not_as_shown" };
  return { kind: hands ? "fair" : "incomplete", draws };
}
