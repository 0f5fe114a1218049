import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { dueMessages } from "../messages";
import { loadLanguage } from "../words";
import { send } from "./commands";
import { outbox } from "./session";
import { connection } from "./state";

const line = vi.hoisted(() => [] as { id: string; yes?: boolean }[]);

vi.mock("./session", async () => {
  const { Outbox } = await import("./outbox");
  return { outbox: new Outbox((message) => line.push(message as (typeof line)[number])) };
});

const vote = (yes: boolean) => send({ type: "vote", yes });

beforeEach(() => {
  [line.length, connection.value] = [0, "online"];
});

afterEach(() => outbox.abandon());

test("a second tap sends nothing until the first is answered", async () => {
  const first = vote(true);
  void vote(true);
  expect(line).toHaveLength(1);
  outbox.receive({ type: "ack", id: line[0]?.id, seq: 1 } as never, 1);
  expect(await first).toBe(true);
  void vote(true);
  expect(line).toHaveLength(2);
});

test("a change of mind and back is sent, and so is a line that was typed twice", () => {
  for (const yes of [true, false, true]) void vote(yes);
  expect(line.map(({ yes }) => yes)).toEqual([true, false, true]);
  for (const text of ["Da", "Da"]) void send({ type: "chat", text });
  expect(line).toHaveLength(5);
});

test("a refusal goes with the next try, but not with the answer to a command that was already on its way", async () => {
  await loadLanguage("en");
  const answer = (index: number, reply: object) =>
    outbox.receive({ ...reply, id: line[index]?.id } as never, 1);
  const tries = [vote(true), vote(false)];
  answer(0, { type: "refused", code: "paused" });
  answer(1, { type: "ack", seq: 1 });
  expect(await Promise.all(tries)).toEqual([false, true]);
  expect(dueMessages.value).toMatchObject([{ name: "toast", bad: true }]);
  const again = vote(true);
  answer(2, { type: "ack", seq: 1 });
  expect(await again).toBe(true);
  expect(dueMessages.value).toEqual([]);
});
