import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { dueMessages } from "../messages";
import { asked } from "./asked";
import { outbox } from "./session";
import { connection } from "./state";

const line = vi.hoisted(() => [] as { id: string; rules: { target: number } }[]);

vi.mock("./session", async () => {
  const { Outbox } = await import("./outbox");
  return { outbox: new Outbox((message) => line.push(message as (typeof line)[number])) };
});

let told = 10;
const target = () => asked("target", told, (value) => ({ type: "set_rules", rules: { target: value } }));
const shown = () => target()[0];
const tapMore = () => target()[1](shown() + 1);
const idOf = (nth: number) => line[nth]?.id ?? "";
const sentTargets = () => line.map(({ rules }) => rules.target);
const refuse = (nth: number, code: string) =>
  outbox.receive({ type: "refused", id: idOf(nth), code } as never, 0);

function accept(nth: number): void {
  told = line[nth]?.rules.target ?? 0;
  outbox.receive({ type: "ack", id: idOf(nth), seq: nth } as never, nth);
}

beforeEach(() => {
  vi.useFakeTimers();
  [told, line.length, connection.value] = [10, 0, "online"];
});

afterEach(() => {
  outbox.abandon();
  for (const message of dueMessages.peek()) message.onClose?.();
});

test("quick taps add up, and the answers to the first do not pull the control back", async () => {
  const taps = [tapMore(), tapMore(), tapMore(), tapMore()];
  expect(sentTargets()).toEqual([11, 12, 13, 14]);
  for (const nth of line.keys()) {
    accept(nth);
    expect(shown()).toBe(14);
  }
  expect(await Promise.all(taps)).toEqual([true, true, true, true]);
});

test("a refusal says why, and the control goes back to what the table has", async () => {
  const taps = [tapMore(), tapMore()];
  accept(0);
  refuse(1, "host_only");
  await Promise.all(taps);
  expect(shown()).toBe(11);
  expect(dueMessages.value).toMatchObject([{ kind: "reply", bad: true }]);
});

test("somebody else's change shows once mine is answered, and not under my finger", () => {
  tapMore();
  told = 8;
  expect(shown()).toBe(11);
  accept(0);
  told = 9;
  expect(shown()).toBe(9);
});

test("after a reconnect only the last wish is sent again", () => {
  tapMore();
  tapMore();
  outbox.resend();
  expect([shown(), sentTargets(), idOf(2)]).toEqual([12, [11, 12, 12], idOf(1)]);
});

test("a tap that came too fast is not tried again after a later one", () => {
  tapMore();
  refuse(0, "too_fast");
  tapMore();
  accept(1);
  vi.runAllTimers();
  expect([shown(), sentTargets()]).toEqual([12, [11, 12]]);
});

test("with the line down, the control stays as it is and says why", async () => {
  connection.value = "offline";
  expect(await tapMore()).toBe(false);
  expect([shown(), line, dueMessages.value.length]).toEqual([10, [], 1]);
});
