import { expect, test } from "vitest";
import { combineTexts, fromFirstDifference } from "./combine-texts";

test.for([
  ["", "Theirs", "Mine", "Theirs\n\nMine"],
  ["A\n\nB", "Top\n\nA\n\nB", "A\n\nB\n\nEnd", "Top\n\nA\n\nB\n\nEnd"],
  ["A\nB\nC", "A\nB, theirs\nC", "A\nB, mine\nC", "A\nB, theirs\n\nB, mine\nC"],
  ["", "Travel\nAsk", "Refunds\nAsk", "Travel\nAsk\n\nRefunds\nAsk"],
])("from %j, %j and %j keep each older line once", ([before, saved, typed, both]) => {
  expect(combineTexts(saved, typed, before)).toBe(both);
});

test("two long versions are shown from just before they differ", () => {
  expect(fromFirstDifference("1\n2\n3\n4\nmine", "1\n2\n3\n4")).toEqual({
    mine: "…\n4\nmine",
    theirs: "…\n4",
  });
});
