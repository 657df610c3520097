import type { Ctx } from "~/platform/context.server";
import { agreementsFile } from "../agreements/plan-agreements.server";
import { assistantsFile } from "../assistants/plan-assistants.server";
import type { Choices, RecordKind } from "../model";
import { unreadable } from "../reader/refusals";
import { previewRows } from "../runs/planning.server";
import { startImport } from "../runs/start-import.server";
import { timeFile } from "../time/plan-time.server";
import { type Books, openBooks } from "./books.server";
import { rememberNames } from "./names.server";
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

export async function previewRecords(ctx: Ctx, kind: RecordKind, bytes: Buffer, choices: Choices) {
  const { rows, matches, ...plan } = await planRecords(kind, bytes, choices, await openBooks(ctx));
  return { ...plan, ...recordFieldsOf(kind), ...previewRows(rows, (row) => row.describe()) };
}

/** Queues the rows that add something. `check` sees the plan first, and may refuse it. */
export function importRecords(
  ctx: Ctx,
  kind: RecordKind,
  file: { name: string; bytes: Buffer },
  choices: Choices,
  check?: (plan: RecordPlan) => void,
) {
  return startImport(ctx, { kind, fileName: file.name }, async (importId) => {
    const plan = await planRecords(kind, file.bytes, choices, await openBooks(ctx));
    check?.(plan);
    if (!plan.isReady) throw unreadable("Answer the questions about this file first.");

    const waiting = plan.rows.flatMap(({ work }) => work ?? []);
    // Undo is how a wrong match is forgotten, and an import that adds nothing has no undo.
    if (waiting.length > 0) await rememberNames(ctx, importId, plan.matches);
    return {
      plan,
      headers: plan.columns.map((column) => column.header),
      skipped: plan.counts.skipped,
      refused: plan.rows.filter((row) => row.outcome === "refused"),
      waiting,
    };
  });
}
