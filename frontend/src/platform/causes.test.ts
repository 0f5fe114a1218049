import { signal } from "@preact/signals";
import { beforeEach, expect, test } from "vitest";
import { fleeting } from "./causes";
import { dueMessages, post, toast } from "./messages";
import { type TableView, view } from "./net";

function show(player: number | null, status = "playing", game = 1): void {
  view.value = { status, game, me: { player, seat: null }, turn: { waiting: [] } } as unknown as TableView;
}

const said = () => dueMessages.value.map(({ text }) => text);

beforeEach(() => {
  for (const message of dueMessages.peek()) message.onClose?.();
  show(1);
});

test.each([
  ["the device is put down", () => show(null)],
  ["another player has it", () => show(2)],
  ["the game ends", () => show(1, "finished")],
  ["the next game is on after a long silence", () => show(1, "playing", 2)],
])("a message and a draft go when %s", (_, change) => {
  const draft = fleeting("");
  draft.value = "2 wool";
  toast("You still need 3 ore");
  show(1);
  expect([draft.value, said()]).toEqual(["2 wool", ["You still need 3 ore"]]);
  change();
  expect([draft.value, said()]).toEqual(["", []]);
});

test("they go with their cause, do not come back with it, and cannot open without it", () => {
  const possible = signal(true);
  const open = fleeting(false, () => possible.value);
  const openBoth = () => {
    open.value = true;
    post({ name: "hint", kind: "reply", text: () => "Build a road" }, () => possible.value);
  };
  openBoth();
  expect([open.value, said()]).toEqual([true, ["Build a road"]]);
  possible.value = false;
  openBoth();
  possible.value = true;
  expect([open.value, said()]).toEqual([false, []]);
});

test("why a seat was lost outlasts the seat, and what was said on the way to a table outlasts the arrival", () => {
  post({ name: "lost", kind: "note", text: () => "You were removed", forAnyone: true });
  view.value = null;
  toast("This link is spent");
  show(null);
  expect(said()).toEqual(["This link is spent", "You were removed"]);
});
