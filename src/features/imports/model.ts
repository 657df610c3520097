import { href } from "react-router";
import { DAY_MS } from "~/platform/time/durations";

export const fileLimits = {
  megabytes: 50,
  unpackedMegabytes: 250,
  rows: 200_000,
  columns: 1000,
} as const;

export const tooLargeMessage = `This file is over the limit of ${fileLimits.megabytes} MB. Split it, and import each part.`;

/** Something that the file leaves open, and that only its owner can settle. */
export type Question = {
  id: string;
  text: string;
  options: { value: string; label: string }[];
  answer: string | null;
  /** Nothing is imported until it is answered. */
  isRequired: boolean;
  /** What happens while it has no answer, where that is not "keep it in the notes". */
  unanswered?: string;
};

/** What the owner has corrected or settled. Columns are keyed by position, from 0. */
export type Choices = { columns: Record<string, string>; answers: Record<string, string> };

/** What can become of a column, besides filling a field. */
export const IGNORE = "ignore";
export const INTO_NOTE = "note";

export const outcomes = ["created", "updated", "skipped", "refused"] as const;
export type Outcome = (typeof outcomes)[number];

/** The files that a running agency brings besides its clients, in the order that it needs them. */
export const recordKinds = ["assistants", "agreements", "time"] as const;
export type RecordKind = (typeof recordKinds)[number];

export const importKinds = ["clients", ...recordKinds] as const;
export type ImportKind = (typeof importKinds)[number];

export const importStatuses = [
  "preparing",
  "running",
  "done",
  "stopped",
  "undoing",
  "undone",
] as const;
export type ImportStatus = (typeof importStatuses)[number];

export const busyStatuses = ["preparing", "running", "undoing"] as const;

export const isDone = (status: ImportStatus) => status === "done";

export function isBusy(status: ImportStatus): boolean {
  return busyStatuses.some((busy) => busy === status);
}

/** Undoing and refused rows need copies of people's details, which are kept no longer than this. */
export const KEEP_DAYS = 30;
export const KEEP_MS = KEEP_DAYS * DAY_MS;

export const IMPORT_PATH = href("/admin/crm/import");
export const templatePath = (kind: ImportKind) =>
  href("/admin/settings/moving-in/templates/:kind", { kind });
export const EXPORT_PATH = href("/admin/crm/export.csv");

/** How many rows of each outcome a preview lists. Its counts cover the whole file. */
export const PREVIEW_ROWS = 500;

/** The encodings that the owner can choose for a text file, by the names that browsers use. */
export const encodingLabels: Record<string, string> = {
  "utf-8": "Unicode (UTF-8)",
  "utf-16le": "Unicode (UTF-16)",
  "utf-16be": "Unicode (UTF-16, big-endian)",
  "windows-1252": "Western European (Windows)",
  macintosh: "Western European (Mac)",
  "windows-1250": "Central European",
  "windows-1257": "Baltic",
  "windows-1251": "Cyrillic",
  "windows-1253": "Greek",
  "windows-1254": "Turkish",
  "windows-1255": "Hebrew",
  "windows-1256": "Arabic",
  "windows-874": "Thai",
  "windows-1258": "Vietnamese",
  shift_jis: "Japanese",
  gb18030: "Chinese, simplified",
  big5: "Chinese, traditional",
  "euc-kr": "Korean",
};

/** How a text file was read, with a few lines to judge that by. */
export type TextSample = {
  encoding: string;
  /** The file names its own encoding with a byte-order mark, so there is nothing to choose. */
  isMarked: boolean;
  lines: string[];
};
