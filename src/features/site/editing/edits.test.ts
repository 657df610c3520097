import { expect, test } from "vitest";
import { mergeEdits } from "./edits";
import { fieldOf, inShape } from "./fields";

test("two people's edits are both kept, and where they clash the colleague's is reported", () => {
  const base = { hero: { title: "A", lead: "A", note: "A" }, items: ["one", "two"] };
  const mine = { hero: { title: "Mine", lead: "A", note: "Mine" }, items: ["two", "one"] };
  const theirs = { hero: { title: "A", lead: "Theirs", note: "Theirs" }, items: ["one", "2"] };

  expect(mergeEdits(base, mine, theirs)).toEqual({
    merged: { hero: { title: "Mine", lead: "Theirs", note: "Mine" }, items: ["two", "one"] },
    clashes: [
      { path: ["hero", "note"], theirs: "Theirs" },
      { path: ["items"], theirs: ["one", "2"] },
    ],
  });
});

test("content saved by an earlier release gains new fields and loses dropped ones", () => {
  const original = { title: "Original", added: "New", steps: [{ name: "First", photo: null }] };
  const saved = { title: "Edited", dropped: "Old", steps: [{ name: "Edited step" }] };

  expect(inShape(fieldOf("page", original), saved, original)).toEqual({
    title: "Edited",
    added: "New",
    steps: [{ name: "Edited step", photo: null }],
  });
});
