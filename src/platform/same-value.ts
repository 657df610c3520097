/** What a user changed in a form, and what each of those fields held when the user began. */
export type Edit = { changes: Record<string, unknown>; was: Record<string, unknown> };

/** As a person would see two values of a field: 8 is "8", and no value is a blank. */
export function isSameValue(a: unknown, b: unknown): boolean {
  if (!a || !b || typeof a !== "object" || typeof b !== "object") {
    const textOf = (value: unknown) =>
      (typeof value === "string" ? value : (JSON.stringify(value ?? undefined) ?? "")).trim();
    return textOf(a) === textOf(b);
  }
  const [first, second] = [a, b] as Record<string, unknown>[];
  return Object.keys({ ...a, ...b }).every(
    (name) =>
      (!Array.isArray(a) || name in a === name in b) && isSameValue(first?.[name], second?.[name]),
  );
}
