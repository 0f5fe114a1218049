import { expect, test } from "vitest";
import type { TableView } from "../../platform/net";
import { apartFromMine, keep, savedFrom, savedRules } from "./saved";

test("rules that were saved before the house had fouls stay without, and new ones say which", () => {
  const older = { title: "Vineri", rules: { preset: "house", target: 8 } };
  keep(older);
  expect(savedRules()[0]?.rules.fouls).toBe(false);
  expect(apartFromMine(older)).toEqual(savedRules()[0]);
  const table = { rules: { preset: "house", fouls: true, target: 10 }, setup: { chosen: [] } };
  keep(savedFrom(table as unknown as TableView, "Joi"));
  expect(savedRules()[0]?.rules).toEqual({ preset: "house", fouls: true });
});
