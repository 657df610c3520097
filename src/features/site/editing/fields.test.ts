import { expect, test } from "vitest";
import { fieldOf, inShape } from "./fields";

test("content saved by an earlier release gains new fields and loses dropped ones", () => {
  const original = { title: "Original", added: "New", steps: [{ name: "First", photo: null }] };
  const saved = { title: "Edited", dropped: "Old", steps: [{ name: "Edited step" }] };

  expect(inShape(fieldOf("page", original), saved, original)).toEqual({
    title: "Edited",
    added: "New",
    steps: [{ name: "Edited step", photo: null }],
  });
});
