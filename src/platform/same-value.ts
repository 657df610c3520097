/** What a user changed in a form, and what each of those fields held when the user began. */
export type Edit = { changes: Record<string, unknown>; was: Record<string, unknown> };

const hasParts = (value: unknown): value is Record<string, unknown> =>
  value !== null && typeof value === "object" && !(value instanceof Date);

/** As a person would see two values of a field: 8 is "8", and no value is a blank. */
export function isSameValue(a: unknown, b: unknown): boolean {
  if (!hasParts(a) || !hasParts(b)) {
    const textOf = (value: unknown) =>
      (typeof value === "string"
        ? value
        : value === null || value === undefined
          ? ""
          : JSON.stringify(value)
      ).trim();
    return textOf(a) === textOf(b);
  }
  if (Array.isArray(a) && a.length !== b.length) return false;
  return Object.keys({ ...a, ...b }).every((name) => isSameValue(a[name], b[name]));
}
