import { afterEach, expect, test, vi } from "vitest";
import { delayUntil } from "./delay";

const NOW = 1_798_177_620_000;

afterEach(() => void vi.useRealTimers());

test.each([
  ["long past", 0, 0],
  ["near", NOW + 300, 300],
  ["too far", NOW + 2 ** 32, 1000],
])("the delay until a moment that is %s", (_, moment, delay) => {
  vi.setSystemTime(NOW);
  expect(delayUntil(moment, 1000)).toBe(delay);
});
