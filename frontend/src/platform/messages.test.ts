import { expect, test } from "vitest";
import { dueMessages, post } from "./messages";
import { loadLanguage, t } from "./words";

const texts = () => dueMessages.value.map(({ text }) => text);

test("a message follows the language while it is up, and stays closed afterwards", async () => {
  await loadLanguage("en");
  const close = post({ name: "tip", kind: "tip", text: () => t("common.close") });
  expect(texts()).toEqual(["Close"]);
  await loadLanguage("ro");
  expect(texts()).toEqual(["Închide"]);
  close();
  await loadLanguage("en");
  expect(texts()).toEqual([]);
});
