import { expect, test } from "vitest";
import {
  centsForMinutes,
  formatMoney,
  formatPrice,
  readCents,
  shareOf,
  typedAmount,
} from "./money";

test("50 minutes at $100 an hour is $83.33", () => {
  expect(formatMoney(centsForMinutes(50, 10_000))).toBe("$83.33");
});

test("half a cent rounds up, and a credit by as much as its charge", () => {
  expect([shareOf(5, 1, 2), shareOf(-5, 1, 2), shareOf(-1, 1, 3)]).toEqual([3, -3, 0]);
});

test("a price in a sentence shows cents only when it has some", () => {
  expect([150_000, 2250].map(formatPrice)).toEqual(["$1,500", "$22.50"]);
});

test("a typed amount has two decimals, and no symbol or separator", () => {
  expect([150_000, 2250, 5, 0, -1999].map(typedAmount)).toEqual([
    "1500.00",
    "22.50",
    "0.05",
    "0.00",
    "-19.99",
  ]);
});

test.each([
  ["1500", 150_000],
  ["$1,500.00", 150_000],
  ["1,500", 150_000],
  ["22,5", 2250],
  ["19.99 USD", 1999],
  ["US$ 22", 2200],
  ["us 22", 2200],
  ["US22", 2200],
  ["$ 22.5 usd", 2250],
  ["22$", 2200],
  ["US", null],
  ["1.500", null],
  ["1,500,00", null],
  ["-5", null],
  ["", null],
])("%j is read as %j cents", (typed, cents) => {
  expect(readCents(typed)).toBe(cents);
});
