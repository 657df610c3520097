// One editor serves every document, because a field's kind is read from its key and its original.

export type TextField = {
  kind: "line" | "lines" | "markdown" | "video";
  max: number;
  isOptional?: boolean;
  hint?: string;
};
export type ListField = { kind: "list"; item: Field; min: number; max: number };
export type GroupField = { kind: "group"; fields: Record<string, Field> };
export type Field = TextField | { kind: "photo" } | ListField | GroupField;

export const PHOTO_DESCRIPTION_MAX_LENGTH = 200;
const LIST_MAX_LENGTH = 30;

const shortLine: TextField = { kind: "line", max: 40 };
const prose: TextField = { kind: "lines", max: 1200 };

const textFields: Record<string, TextField> = {
  title: {
    kind: "lines",
    max: 160,
    hint: "Put *asterisks* around a phrase to show it in italics.",
  },
  body: {
    kind: "markdown",
    max: 10_000,
    hint: "Leave a blank line between paragraphs. You can use **bold**, lists that begin with - or 1., and [links](/contact).",
  },
  pageTitle: { kind: "line", max: 70, hint: "Shown in the browser’s tab and in search results." },
  description: {
    kind: "line",
    max: 200,
    hint: "Shown in search results and when the page is shared.",
  },
  videoUrl: {
    kind: "video",
    max: 500,
    isOptional: true,
    hint: "A YouTube, Vimeo or Loom link, or the https address of an MP4 or WebM file.",
  },
  postalAddress: {
    kind: "line",
    max: 200,
    isOptional: true,
    hint: "Shown in emails to subscribers. Marketing email must include a postal address.",
  },
  name: { kind: "line", max: 100 },
  role: { kind: "line", max: 100 },
  note: { kind: "line", max: 160 },
  label: { kind: "line", max: 60 },
  question: { kind: "line", max: 200 },
  concern: { kind: "line", max: 200 },
  figure: { kind: "line", max: 20 },
  headerButton: { kind: "line", max: 20 },
  bookingButton: shortLine,
  button: shortLine,
  link: shortLine,
  when: shortLine,
};

/** Groups whose every text is of one kind, whatever its key. */
const uniformGroups: Record<string, TextField> = {
  claims: { kind: "line", max: 20 },
  tasks: { kind: "line", max: 60 },
};

export function fieldOf(key: string, original: unknown): Field {
  if (original === null) return { kind: "photo" };
  if (Array.isArray(original)) {
    const sample: unknown = original[0];
    const item: Field =
      typeof sample === "string" ? { kind: "line", max: 200 } : fieldOf(key, sample);
    // An agency with no true stories yet may prefer to show none.
    return { kind: "list", item, min: key === "stories" ? 0 : 1, max: LIST_MAX_LENGTH };
  }
  if (typeof original !== "object") return textFields[key] ?? prose;

  const fields = Object.entries(original).map(
    ([name, value]) => [name, uniformGroups[key] ?? fieldOf(name, value)] as const,
  );
  return { kind: "group", fields: Object.fromEntries(fields) };
}

export function blankValue(field: Field): unknown {
  if (field.kind === "photo") return null;
  if (field.kind === "list") return [blankValue(field.item)];
  if (field.kind !== "group") return "";
  return Object.fromEntries(
    Object.entries(field.fields).map(([key, each]) => [key, blankValue(each)]),
  );
}

/** What was saved, in today's shape: a field that a later release adds shows its original. */
export function inShape(field: Field, saved: unknown, original: unknown): unknown {
  if (field.kind === "photo") return typeof saved === "object" ? saved : null;
  if (field.kind === "list") {
    if (!Array.isArray(saved)) return original;
    return saved.map((item) => inShape(field.item, item, blankValue(field.item)));
  }
  if (field.kind !== "group") return typeof saved === "string" ? saved : original;

  const part = (whole: unknown, key: string) =>
    (whole as Record<string, unknown> | null | undefined)?.[key];
  return Object.fromEntries(
    Object.entries(field.fields).map(([key, each]) => [
      key,
      inShape(each, part(saved, key), part(original, key)),
    ]),
  );
}
