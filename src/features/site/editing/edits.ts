/** The keys and list positions that lead to a value, as in `["lessons", "0", "name"]`. */
export type Path = string[];

type Branch = Record<string, unknown>;

export const isSame = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

/** A copy with one value changed. */
export function changeAt(
  whole: unknown,
  [step, ...rest]: Path,
  change: (value: unknown) => unknown,
): unknown {
  if (step === undefined) return change(whole);
  if (Array.isArray(whole)) {
    return whole.map((item: unknown, index) =>
      String(index) === step ? changeAt(item, rest, change) : item,
    );
  }
  return { ...(whole as Branch), [step]: changeAt((whole as Branch)[step], rest, change) };
}

/** A place that both changed, with what the colleague put there. */
export type Clash = { path: Path; theirs: unknown };

// A list is merged only as a whole: its entries have no identity to follow when one is moved.
const isGroup = (value: unknown): value is Branch =>
  typeof value === "object" && value !== null && !Array.isArray(value) && !("id" in value);

/** Brings a colleague's edits into hers. Where both changed the same thing, hers stays and theirs is reported. */
export function mergeEdits(base: unknown, mine: unknown, theirs: unknown) {
  const clashes: Clash[] = [];

  function merge(base: unknown, mine: unknown, theirs: unknown, path: Path): unknown {
    if (isSame(mine, base)) return theirs;
    if (isSame(theirs, base) || isSame(theirs, mine)) return mine;
    if (isGroup(base) && isGroup(mine) && isGroup(theirs)) {
      return Object.fromEntries(
        Object.keys(theirs).map((key) => [
          key,
          merge(base[key], mine[key], theirs[key], [...path, key]),
        ]),
      );
    }
    clashes.push({ path, theirs });
    return mine;
  }
  return { merged: merge(base, mine, theirs, []), clashes };
}
