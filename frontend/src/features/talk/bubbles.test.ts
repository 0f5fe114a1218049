import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { silence } from "../log/silence";
import { bubbles, showBubble } from "./bubbles";

const ANA = { id: 0, name: "Ana", colour: "poppy" } as const;
const DAN = { id: 1, name: "Dan", colour: "cobalt" } as const;
const shown = () => bubbles.value.map(({ text }) => text);

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.runAllTimers());

test("a bubble passes by itself, and gives way sooner to the next", () => {
  showBubble(ANA, "First");
  showBubble(ANA, "Second");
  vi.advanceTimersByTime(2000);
  expect(shown()).toEqual(["First"]);
  vi.advanceTimersByTime(5000);
  expect(shown()).toEqual(["Second"]);
  vi.advanceTimersByTime(2000);
  expect(shown()).toEqual([]);
});

test("muting somebody takes their bubble away, and shows no other of theirs", () => {
  showBubble(ANA, "First");
  silence("Ana", true);
  expect(shown()).toEqual([]);
  showBubble(ANA, "Second");
  showBubble(DAN, "Hello");
  expect(shown()).toEqual(["Hello"]);
  silence("Ana", false);
});
