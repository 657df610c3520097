import { agreementsFile } from "../agreements/plan-agreements.server";
import { assistantsFile } from "../assistants/plan-assistants.server";
import type { Choices, RecordKind } from "../model";
import { previewRows } from "../runs/planning.server";
import { timeFile } from "../time/plan-time.server";
import type { Books } from "./books.server";
import { type FileKind, planFile, type RecordPlan } from "./plan-file.server";

/** Hides a kind's own fields and values, so that every kind can be called alike. */
function usable<Field extends string, Values extends object>(kind: FileKind<Field, Values>) {
  const fieldLabels: Record<string, string> = kind.fieldLabels;
  return {
    fields: { fieldLabels, keepsNotes: kind.keepsNotes ?? false },
    plan: (bytes: Buffer, choices: Choices, books: Books): Promise<RecordPlan> =>
      planFile(kind, bytes, choices, books),
  };
}

const files = {
  assistants: usable(assistantsFile),
  agreements: usable(agreementsFile),
  time: usable(timeFile),
};

/** What a column of that kind of file can be used for. */
export const recordFieldsOf = (kind: RecordKind) => files[kind].fields;

export function planRecords(kind: RecordKind, bytes: Buffer, choices: Choices, books: Books) {
  return files[kind].plan(bytes, choices, books);
}

export async function previewRecords(
  kind: RecordKind,
  bytes: Buffer,
  choices: Choices,
  books: Books,
) {
  const { rows, matches, ...plan } = await planRecords(kind, bytes, choices, books);
  return { ...plan, ...recordFieldsOf(kind), ...previewRows(rows, (row) => row.describe()) };
}
