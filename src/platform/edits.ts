import { z } from "zod";
import { badInput, DomainError, problemsByField } from "./errors";
import { type Edit, isSameValue } from "./same-value";

const fields = z.record(z.string().max(100), z.unknown(), "Send the fields as an object");

/** The input of every procedure that edits a record. `applyEdit` checks the values themselves. */
export const editSchema = z.object({ changes: fields, was: fields });

type Fields = Record<string, unknown>;
type Versions<Value = unknown> = { was: Value; mine: Value; theirs: Value };

const isFields = (value: unknown): value is Fields =>
  value !== null && typeof value === "object" && !Array.isArray(value);

const placeOf = (list: unknown[], item: unknown) => list.findIndex((one) => isSameValue(one, item));
const has = (list: unknown[], item: unknown) => placeOf(list, item) !== -1;

/** No form holds a longer list, and comparing longer ones entry by entry would hold up the server. */
const LIST_MAX_LENGTH = 250;

/** An entry is known only by its value, so two alike cannot be told apart. */
const canFollowEntries = (list: unknown[]) =>
  list.length <= LIST_MAX_LENGTH && !list.some((item, place) => has(list.slice(0, place), item));

/**
 * Additions and removals both stand. Null if the user changed the order, or may have reworded an
 * entry that the other person reworded or removed.
 */
function mergeLists({ was, mine, theirs }: Versions<unknown[]>): unknown[] | null {
  if (![was, mine, theirs].every(canFollowEntries)) return null;
  const removed = was.filter((item) => !has(mine, item));
  const added = mine.filter((item) => !has(was, item) && !has(theirs, item));
  const isReordered = !isSameValue(
    mine.filter((item) => has(was, item)),
    was.filter((item) => has(mine, item)),
  );
  const isContested = added.length > 0 && removed.some((item) => !has(theirs, item));
  if (isReordered || isContested) return null;
  // A reworded entry keeps its place.
  const merged = theirs.flatMap((item) => {
    if (!has(removed, item)) return [item];
    const successor = mine[placeOf(was, item)];
    return added.includes(successor) ? added.splice(added.indexOf(successor), 1) : [];
  });
  for (const item of added) {
    const next = mine.slice(mine.indexOf(item) + 1).find((one) => has(merged, one));
    merged.splice(next === undefined ? merged.length : placeOf(merged, next), 0, item);
  }
  return merged;
}

/** Whether each entry is a group of fields that both people left where it was. */
const isEditedInPlace = ({ was, mine, theirs }: Versions<unknown[]>) =>
  canFollowEntries(was) &&
  [mine, theirs].every(
    (list) =>
      list.length === was.length &&
      list.every((item, place) => isFields(item) && [place, -1].includes(placeOf(was, item))),
  );

function merge({ was, mine, theirs }: Versions, path: string, conflicts: Fields): unknown {
  if (isSameValue(theirs, was) || isSameValue(theirs, mine)) return mine;
  if (isSameValue(mine, was)) return theirs;

  // Under another id it is another thing, such as a new photo, and is not mixed with the old one.
  if (isFields(was) && isFields(mine) && isFields(theirs) && mine.id === theirs.id) {
    const mergeField = (name: string) =>
      merge(
        { was: was[name], mine: mine[name], theirs: theirs[name] },
        `${path}.${name}`,
        conflicts,
      );
    const names = Object.keys({ ...theirs, ...mine });
    return Object.fromEntries(names.map((name) => [name, mergeField(name)]));
  }
  if (Array.isArray(was) && Array.isArray(mine) && Array.isArray(theirs)) {
    const merged = mergeLists({ was, mine, theirs });
    if (merged) return merged;
    if (isEditedInPlace({ was, mine, theirs })) {
      return was.map((item: unknown, place) =>
        merge(
          { was: item, mine: mine[place], theirs: theirs[place] },
          `${path}.${place}`,
          conflicts,
        ),
      );
    }
  }
  // JSON would drop an undefined, and the conflict with it.
  conflicts[path] = theirs ?? null;
  return mine;
}

const linesOf = (text: unknown) =>
  typeof text === "string" ? text.split("\n").filter((line) => line.trim()) : [];

/**
 * The changed fields as they should now be saved. A field that both people changed is refused.
 * `typedLists` names the text fields that hold a list, one entry to a line.
 */
export function mergeChanges(
  saved: Fields,
  { changes, was }: Edit,
  typedLists: string[] = [],
): Fields {
  const conflicts: Fields = {};
  const merged = Object.keys(changes)
    .filter((name) => Object.hasOwn(saved, name))
    .map((name) => {
      const versions = { was: was[name], mine: changes[name], theirs: saved[name] };
      const lines =
        typedLists.includes(name) &&
        mergeLists({
          was: linesOf(was[name]),
          mine: linesOf(changes[name]),
          theirs: linesOf(saved[name]),
        });
      return [name, lines ? lines.join("\n") : merge(versions, name, conflicts)] as const;
    });
  if (Object.keys(conflicts).length > 0) {
    const message = "Someone else changed this while you were editing.";
    throw new DomainError("EDIT_CONFLICT", message, undefined, conflicts);
  }
  return Object.fromEntries(merged);
}

export function parseFields<Schema extends z.ZodType>(schema: Schema, typed: Fields) {
  const parsed = schema.safeParse(typed);
  if (!parsed.success) throw badInput(problemsByField(parsed.error.issues));
  return parsed.data;
}

/**
 * The whole form as it should now be saved. `saved` is the record as its form would show it now,
 * read under a lock in the transaction that then writes it.
 */
export function applyEdit<Schema extends z.ZodType>(schema: Schema, saved: Fields, edit: Edit) {
  // What the user last typed may have been tidied when it was saved, which is nobody else's change.
  const meaningOf = (typed: Fields): unknown => schema.safeParse({ ...saved, ...typed }).data;
  const wasTidied = (name: string) => {
    if (!Object.hasOwn(saved, name) || isSameValue(edit.was[name], saved[name])) return false;
    const meant = meaningOf({ [name]: edit.was[name] });
    return meant !== undefined && isSameValue(meant, meaningOf({}));
  };
  const tidied = Object.keys(edit.was).filter(wasTidied);
  const was = { ...edit.was, ...Object.fromEntries(tidied.map((name) => [name, saved[name]])) };
  return parseFields(schema, { ...saved, ...mergeChanges(saved, { ...edit, was }) });
}
