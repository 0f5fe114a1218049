import { expect, test } from "vitest";
import { bankPrice } from "./quote";

const rates = { lumber: 4, brick: 4, wool: 2, grain: 4, ore: 4 };
const hand = { lumber: 8, brick: 1, wool: 3, grain: 5, ore: 0 };

test.each([
  ["one card put up stands for its whole lot", { lumber: 1 }, { ore: 1 }, {}, { lumber: 4 }],
  ["each card wanted takes a lot", { lumber: 1 }, { ore: 1, brick: 1 }, {}, { lumber: 8 }],
  ["exact lots are kept as they are", { lumber: 4, wool: 2 }, { ore: 2 }, {}, { lumber: 4, wool: 2 }],
  ["a lot that the hand lacks is still quoted", { brick: 1 }, { ore: 1 }, {}, { brick: 4 }],
  ["with nothing put up, the best rate pays", {}, { ore: 1 }, {}, { wool: 2 }],
  ["saved cards are left alone", {}, { ore: 1 }, { wool: 2, lumber: 5 }, { grain: 4 }],
  ["nothing to spare gives no quote", {}, { ore: 1 }, hand, null],
  ["nothing wanted gives no quote", { lumber: 4 }, {}, {}, null],
])("%s", (_, give, get, keep, price) => {
  expect(bankPrice({ give, get, keep }, hand, rates)).toEqual(price);
});
