import { expect, test } from "vitest";
import { nextAt } from "./ending";

const at = (day: number, hours: number, minutes: number) => new Date(2027, 0, day, hours, minutes).getTime();

test("a time just past is not taken for tomorrow, though one after midnight is", () => {
  expect(nextAt("22:30", at(5, 22, 0))).toBe(at(5, 22, 30));
  expect(nextAt("00:20", at(5, 23, 50))).toBe(at(6, 0, 20));
  expect(nextAt("22:30", at(5, 22, 31))).toBeUndefined();
  expect(nextAt("23:55", at(6, 0, 10))).toBeUndefined();
});
