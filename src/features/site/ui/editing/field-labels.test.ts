import { expect, test } from "vitest";
import { documentKeys, originals } from "../../content/originals";
import type { Path } from "../../editing/edits";
import { type Field, fieldOf } from "../../editing/fields";
import { ANY_ENTRY, fieldLabel } from "./field-labels";

/** The paths of the fields that are shown side by side, for every group and list in a field. */
function siblingsIn(field: Field, path: Path): Path[][] {
  if (field.kind !== "group" && field.kind !== "list") return [];
  const parts = Object.entries(field.kind === "group" ? field.fields : { 0: field.item });
  return [
    parts.map(([key]) => [...path, key]),
    ...parts.flatMap(([key, part]) => siblingsIn(part, [...path, key])),
  ];
}

test.each(documentKeys)("every field of %s has a label that its neighbors do not share", (key) => {
  for (const paths of siblingsIn(fieldOf(key, originals[key]), [])) {
    const labels = paths.map((path) => fieldLabel(key, path));
    expect(labels).toEqual([...new Set(labels)]);
  }
});

test("a field is named for its place on the page, and a list's entries are numbered", () => {
  expect(fieldLabel("executive-support", ["tools", "items", "0"])).toBe("Tool 1");
  expect(fieldLabel("business-operations", ["playbook", "items", "11"])).toBe("Step 12");
  expect(fieldLabel("video-masterclass", ["lessons", ANY_ENTRY])).toBe("Lesson");
  expect(fieldLabel("testimonials", ["stories", "2", "name"])).toBe("Client’s name");
});
