import { describe, expect, test } from "vitest";
import vectors from "../../../../tests/vectors/chance.json";
import { type AuditedRecord, audit, type Evidence } from "./audit";
import { chanceFrom, type Stream, seedHash } from "./chance";

test.each(vectors)(
  "the derivation agrees with the server's for seed $seed",
  ({ seed, hash, contributions, draws }) => {
    const pick = chanceFrom(seed, contributions);
    expect(seedHash(seed)).toBe(hash);
    expect(draws.map(({ stream, draw, options }) => pick(stream as Stream, draw, options))).toEqual(
      draws.map(({ index }) => index),
    );
  },
);

// The second set of vectors: rolls 26 and 35 of 36, card 21 of 25, and the first of 7 cards in a hand.
const { seed, hash, contributions } = vectors[1] as (typeof vectors)[number];
const RECORD: AuditedRecord = {
  seed,
  contributions,
  rules: { dice: "random" },
  board: {
    supply: { deck: { monopoly: 2, discoveries: 2, road_building: 2, victory_point: 5, knight: 14 } },
  },
  moves: [
    { do: "roll", dice: [5, 3] },
    { do: "build_settlement" },
    { do: "roll", dice: [6, 6] },
    { do: "buy_card", card: "discoveries" },
    { do: "move_robber", victim: null, stolen: null },
    { do: "move_pirate", victim: 1, stolen: "wool" },
  ],
};
const EVIDENCE: Evidence = {
  kept: [{ hash, randomness: contributions[0] ?? null }],
  rollsShown: [[6, 6]],
  hands: RECORD.moves.map(() => [{}, { ore: 6, wool: 1 }]),
};

const altered = (move: number, change: object) => ({
  ...RECORD,
  moves: RECORD.moves.map((each, i) => (i === move ? { ...each, ...change } : each)),
});

test("an honest game is fair, and every draw is counted", () => {
  expect(audit(RECORD, EVIDENCE)).toEqual({
    kind: "fair",
    draws: { dice: 2, deck: 1, theft: 1 },
    contributed: true,
    reseededAt: [],
    dropped: false,
  });
});

describe("a change is caught at its move", () => {
  test.each([
    [0, { dice: [3, 5] }, { stream: "dice", found: "3+5", due: "5+3" }],
    [2, { dice: undefined }, { stream: "dice", found: "", due: "6+6" }],
    [3, { card: "knight" }, { stream: "deck", found: "knight", due: "discoveries" }],
    [5, { stolen: "ore" }, { stream: "theft", found: "ore", due: "wool" }],
    [5, { victim: 0 }, { stream: "theft", found: "wool", due: "" }],
  ])("move %i with %j", (move, change, verdict) => {
    expect(audit(altered(move, change), EVIDENCE)).toEqual({ kind: "wrong_draw", move, ...verdict });
  });
});

test.each(["00".repeat(32), "not hex", undefined])(
  "the seed %s is not the one that was promised",
  (other) => {
    expect(audit({ ...RECORD, seed: other }, EVIDENCE).kind).toBe("wrong_seed");
  },
);

test("this browser's randomness must have been used", () => {
  expect(audit(RECORD, { ...EVIDENCE, kept: [{ hash, randomness: "ff" }] }).kind).toBe("left_out");
});

test("a spectator, who added nothing, can check too", () => {
  expect(audit(RECORD, { ...EVIDENCE, kept: [{ hash, randomness: null }] }).kind).toBe("fair");
});

test("the record must hold the rolls that the page showed", () => {
  expect(audit(RECORD, { ...EVIDENCE, rollsShown: [[1, 1]] }).kind).toBe("not_as_shown");
});

test("without the hands nothing is called fair, but a wrong roll is still caught", () => {
  const blind = { ...EVIDENCE, hands: undefined };
  expect(audit(RECORD, blind).kind).toBe("incomplete");
  expect(audit(altered(2, { dice: [1, 1] }), blind).kind).toBe("wrong_draw");
});

describe("a game that was restored from a backup", () => {
  const later = { from_move: 2, seed: "07".repeat(32) };
  const roll = chanceFrom(later.seed, [])("dice", 1, 36);
  const dice = [Math.floor(roll / 6) + 1, (roll % 6) + 1];
  const record = { ...RECORD, later_seeds: [later], moves: altered(2, { dice }).moves.slice(0, 3) };
  const first = { hash, randomness: contributions[0] ?? null };
  const second = { hash: seedHash(later.seed), randomness: null, fromMove: 2, restoredAt: 1000 };
  const evidence = { ...EVIDENCE, kept: [first, second], restoredAt: 1000, rollsShown: [] };

  test("is checked against each seed from its move on", () => {
    expect(audit(record, evidence)).toMatchObject({ kind: "fair", reseededAt: [2], dropped: false });
    expect(audit({ ...record, moves: RECORD.moves }, evidence)).toMatchObject({
      kind: "wrong_draw",
      move: 2,
    });
  });

  test.each([
    [[]],
    [[{ ...later, seed: "08".repeat(32) }]],
    [[{ ...later, from_move: 3 }]],
    [[later, later, { ...later, seed: "no" }]],
  ])("must have the new seed as it was shown, and not %j", (later_seeds) =>
    expect(audit({ ...record, later_seeds }, evidence).kind).toBe("wrong_seed"),
  );

  test("must have been announced as restored", () => {
    expect(audit(record, { ...evidence, kept: [first], restoredAt: undefined }).kind).toBe("wrong_seed");
  });

  test("is not called fair by a browser that missed one of its seeds", () => {
    for (const seen of [first, second])
      expect(audit(record, { ...evidence, kept: [seen] }).kind).toBe("unnoted");
  });

  test("raises no alarm for a seed that the restore dropped", () => {
    const lost = { hash: "ff".repeat(32), randomness: "ee" };
    const again = { ...evidence, kept: [lost, { ...first, restoredAt: 1000 }] };
    expect(audit(RECORD, again)).toMatchObject({ kind: "fair", dropped: true });
    expect(audit(RECORD, { ...again, kept: [lost] }).kind).toBe("unnoted");
  });
});
