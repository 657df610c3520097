/** The keys and list positions that lead to a value, as in `["lessons", "0", "name"]`. */
export type Path = string[];

type Branch = Record<string, unknown>;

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
