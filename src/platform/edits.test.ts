import fc from "fast-check";
import { expect, test } from "vitest";
import { z } from "zod";
import { applyEdit, mergeChanges } from "./edits";
import { isSameValue } from "./same-value";

/** What one field becomes, or the conflicts that are reported in it. */
function merge(was, mine, theirs, typedLists) {
  try {
    const edit = { changes: { field: mine }, was: { field: was } };
    return { saved: mergeChanges({ field: theirs }, edit, typedLists).field };
  } catch (error) {
    if (error.code !== "EDIT_CONFLICT") throw error;
    return { conflicts: error.theirs };
  }
}

const entry = (name, text = "") => ({ name, text });

test.each([
  ["only the user changed it", "a", "b", "a", "b"],
  ["only the colleague changed it", "a", "a", "c", "c"],
  ["both made the same change", "a", "b", "b", "b"],
  ["a number was typed as text", "8", "9", 8, "9"],
  ["different parts of a group", { a: 1, b: 1 }, { a: 2, b: 1 }, { a: 1, b: 3 }, { a: 2, b: 3 }],
  ["both add to a list", ["a"], ["a", "b"], ["a", "c"], ["a", "c", "b"]],
  ["both add the same entry", ["a"], ["a", "b", "d"], ["a", "b"], ["a", "b", "d"]],
  ["one removes and one adds", ["a", "b"], ["b"], ["a", "b", "c"], ["b", "c"]],
  ["an entry is put in the middle", ["a", "b"], ["a", "x", "b"], ["a", "b", "c"], [..."axbc"]],
  ["each rewords another entry", ["a", "b"], ["A", "b"], ["a", "B"], ["A", "B"]],
  ["the colleague reorders", ["a", "b"], ["A", "b"], ["b", "a"], ["b", "A"]],
  [
    "different parts of one entry",
    [entry("a")],
    [entry("A")],
    [entry("a", "x")],
    [entry("A", "x")],
  ],
])("it merges when %s", (_, was, mine, theirs, saved) => {
  expect(merge(was, mine, theirs)).toEqual({ saved });
});

const [photo, newPhoto] = [1, 2].map((id) => ({ id, alt: "Us" }));

test.each([
  ["both change a text", "a", "b", "c", { field: "c" }],
  ["the colleague clears it", "a", "b", null, { field: null }],
  ["the edit does not say what it was", undefined, "b", "c", { field: "c" }],
  ["both change one part", { a: 1, b: 1 }, { a: 2, b: 2 }, { a: 3, b: 1 }, { "field.a": 3 }],
  ["both reword an entry", ["a"], ["b"], ["c"], { field: ["c"] }],
  ["a reworded entry was removed", ["a", "b"], ["A", "b"], ["b"], { field: ["b"] }],
  ["the user reorders", ["a", "b"], ["b", "a"], ["a"], { field: ["a"] }],
  ["an entry is repeated", ["a"], ["a", "a"], ["a", "b"], { field: ["a", "b"] }],
  [
    "both change a part of an entry",
    [entry("a")],
    [entry("b")],
    [entry("c")],
    { "field.0.name": "c" },
  ],
  ["a described photo was replaced", photo, { ...photo, alt: "Me" }, newPhoto, { field: newPhoto }],
])("it reports a conflict when %s", (_, was, mine, theirs, conflicts) => {
  expect(merge(was, mine, theirs)).toEqual({ conflicts });
});

test("a list that is typed one entry to a line merges as a list", () => {
  expect(merge("a", "a\nb", "a\n\nc", ["field"])).toEqual({ saved: "a\nc\nb" });
  expect(merge("a", "b", "c", ["field"])).toEqual({ conflicts: { field: "c" } });
});

test("an edit reaches only the form's own fields, and the whole form is checked", () => {
  const schema = z.object({
    name: z.string().min(1, "Enter a name"),
    isOwner: z.boolean().optional(),
  });
  const edit = (changes) => applyEdit(schema, { name: "Ada" }, { changes, was: { name: "Ada" } });

  expect(edit({ name: "Bea", isOwner: true, constructor: 1 })).toEqual({ name: "Bea" });
  expect(() => edit({ name: "" })).toThrow("name: Enter a name");
});

test("values are compared as a person sees them", () => {
  expect(isSameValue({ a: 8, b: null, c: "x " }, { c: "x", a: "8" })).toBe(true);
  expect(isSameValue([""], [])).toBe(false);
  expect(isSameValue(false, "")).toBe(false);
  expect(isSameValue(new Date(0), new Date(1))).toBe(false);
});

const seeded = { seed: 2027, numRuns: 3000 };
const letter = fc.constantFrom(..."abcdef");
const threeOf = (arbitrary) => fc.tuple(arbitrary, arbitrary, arbitrary);

test("a group merges exactly when no part was changed in two ways, and keeps every change", () => {
  const few = fc.constantFrom("", "a", "b");
  const parts = ["x", "y", "z"];
  fc.assert(
    fc.property(threeOf(fc.record({ x: few, y: few, z: few })), ([was, mine, theirs]) => {
      const clashes = parts.filter(
        (part) => new Set([was[part], mine[part], theirs[part]]).size === 3,
      );
      const changed = (part) => [part, mine[part] === was[part] ? theirs[part] : mine[part]];
      expect(merge(was, mine, theirs)).toEqual(
        clashes.length > 0
          ? {
              conflicts: Object.fromEntries(clashes.map((part) => [`field.${part}`, theirs[part]])),
            }
          : { saved: Object.fromEntries(parts.map(changed)) },
      );
    }),
    seeded,
  );
});

test("a merged list has every addition and removal of both people, and nothing else", () => {
  let merges = 0;
  fc.assert(
    fc.property(threeOf(fc.array(letter, { maxLength: 4 })), ([was, mine, theirs]) => {
      const { saved } = merge(was, mine, theirs);
      if (!saved) return;
      merges++;
      for (const item of "abcdef") {
        const [before, ...counts] = [was, mine, theirs, saved].map(
          (list) => list.filter((one) => one === item).length,
        );
        const [inMine, inTheirs, after] = counts;
        if (inMine !== before) expect(after).toBe(inMine);
        if (inTheirs !== before) expect(after).toBe(inTheirs);
        if (inMine === inTheirs) expect(after).toBe(inMine);
      }
    }),
    seeded,
  );
  expect(merges).toBeGreaterThan(500);
});

test("in a list of groups, no text that either person wrote is lost without a conflict", () => {
  const steps = fc.array(
    fc.tuple(fc.constantFrom("name", "text", "add", "remove", "move"), fc.nat(3)),
    { maxLength: 3 },
  );
  const was = ["a", "b", "c"].map((name) => entry(name, name.toUpperCase()));
  function edited(who, chosen) {
    const list = structuredClone(was);
    chosen.forEach(([step, at], count) => {
      const [place, text] = [at % list.length, `${who}${count}`];
      if (step === "add") list.splice(at, 0, entry(text, `${text}!`));
      else if (step === "remove") list.splice(place, 1);
      else if (step === "move") list.push(...list.splice(place, 1));
      else list[place][step] = text;
    });
    return list;
  }
  const textsOf = (list) => list.flatMap((one) => [one.name, one.text]);

  let merges = 0;
  fc.assert(
    fc.property(steps, steps, (mySteps, theirSteps) => {
      const [mine, theirs] = [edited("mine", mySteps), edited("theirs", theirSteps)];
      const { saved } = merge(was, mine, theirs);
      if (!saved) return;
      merges++;
      const written = textsOf([...mine, ...theirs]).filter((text) => text.length > 1);
      expect(textsOf(saved)).toEqual(expect.arrayContaining(written));
    }),
    seeded,
  );
  expect(merges).toBeGreaterThan(1000);
});
