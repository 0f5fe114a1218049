/** A module teaches before the choice, and says only what is true. */

import { beforeAll, expect, test } from "vitest";
import { notesAt } from "../board/naming";
import { loadModules, modules } from "../features/game/modules";
import { piecesOf } from "../features/game/pieces";
import { IDLE } from "../features/game/state";
import { speak } from "../features/game/wording";
import { linesOf } from "../features/log/lines";
import { stateOf } from "../features/modules/floods/River";
import type { GameView, Schemas } from "../platform/net";
import { tipsToShow } from "../screens/game/help/tips";
import { promptOf } from "../screens/game/turn/prompt";
import "./modules";

const river: Schemas["FloodView"] = {
  lowland: ["0,0"],
  gauge: 0,
  flood_mark: 4,
  water: "dry",
  turns_left: 0,
  dykes: [],
  keeper: null,
};
const seats = [{ name: "Ana", colour: "plum" }] as const;

function myTurn(step: string, legal: object[], lamp_lacks: number | null = null): GameView {
  const kind = step.startsWith("setup") ? "setup" : "main";
  return {
    ...{ seat: 0, seats, players: [{ points: 0 }], pieces: [], cards: [], offers: [], winners: [], legal },
    paused: null,
    turn: { step, kind, seat: 0, waiting: [{ seat: 0 }] },
    modules: { floods: river, lighthouse: { lamp_lacks } },
  } as unknown as GameView;
}

beforeAll(async () => {
  modules.value = await loadModules(["floods", "lighthouse", "vows"]);
});

test("whoever places first is told of lowland before the first settlement, and still gets that one's tip", () => {
  const tips = tipsToShow(myTurn("setup_settlement", []), []);
  expect(tips.map(({ name }) => name)).toEqual(["lowland", "settlement"]);
});

test("a corner beside lowland says so, and no other does", () => {
  const pieces = piecesOf(myTurn("setup_settlement", []));
  expect(notesAt(pieces, "0,0,N")).toContain("Lowland");
  expect(notesAt(pieces, "2,0,N")).toBe("");
});

test("the prompt names a gift that would light the lamp, and a vow that is true", () => {
  const [gift, vow] = [{ do: "give_cards", cards: { ore: 2 } }, { do: "declare_vow" }];
  const prompt = (...view: Parameters<typeof myTurn>) => promptOf(myTurn(...view), IDLE, []);
  expect(prompt("act", [gift], 3)).toBe("Trade, or end your turn");
  expect(prompt("act", [gift], 2)).toBe("You can light the lamp");
  expect(prompt("act", [gift, vow], 2)).toBe("You can light the lamp or declare your vow");
  expect(prompt("roll", [vow])).toBe("Roll the dice, or first declare your vow");
});

test("each turn of a flood has a count of its own", () => {
  expect([3, 2, 1, 0].map((turns_left) => stateOf({ ...river, water: "flood", turns_left }))).toEqual([
    "The flood lasts 3 more turns after this one.",
    "The flood lasts 2 more turns after this one.",
    "The flood lasts one more turn after this one.",
    "The flood ends with this turn.",
  ]);
});

test("a drowned harvest is told of the buildings without a dyke, as the others were paid", () => {
  const lines = linesOf({ type: "harvest_drowned", at: "0,0", seats: [0] }, seats);
  expect(lines.map((line) => speak(line))).toEqual([
    expect.stringContaining("buildings of Ana that have no dyke"),
  ]);
});
