import { and, eq } from "drizzle-orm";
import { agreements } from "~/features/agreements/tables.server";
import { charges } from "~/features/billing/tables.server";
import { formatHours } from "~/features/hours/duration";
import { insertImportedTime, removeImportedTime } from "~/features/hours/index.server";
import { countsSince } from "~/features/hours/scopes.server";
import { timeEntries } from "~/features/hours/tables.server";
import type { Ctx } from "~/platform/context.server";
import { isAnyOf } from "~/platform/db/bulk.server";
import { findReferenced } from "~/platform/db/references.server";
import { formatCalendarDate } from "~/platform/time/format";
import { recordWriter, type Written } from "../records/record-writer.server";

export type NewTime = {
  assistantId: string;
  clientId: string | null;
  workedOn: string;
  minutes: number;
  note: string;
  isPaidInOldBooks: boolean;
};
type Receipt = { id: string };

async function write(ctx: Ctx, entries: NewTime[]): Promise<Written<Receipt>[]> {
  const ids = await insertImportedTime(ctx, entries);
  // A duration on a date is always one row.
  return entries.flatMap(({ assistantId }, at) =>
    (ids[at] ?? []).map((id) => ({ assistantId, clientId: null, receipt: { id } })),
  );
}

/** Extra hours that were billed rest on all the time since the agreement moved in. */
async function findBilled(ctx: Ctx, ids: string[]): Promise<string[]> {
  const rows = await ctx.db
    .selectDistinct({ id: timeEntries.id })
    .from(timeEntries)
    .innerJoin(agreements, eq(agreements.clientId, timeEntries.clientId))
    .innerJoin(charges, eq(charges.agreementId, agreements.id))
    .where(
      and(
        isAnyOf(timeEntries.id, ids),
        eq(charges.kind, "overage"),
        countsSince(charges.periodStartsOn),
      ),
    );
  return rows.map(({ id }) => id);
}

async function undo(ctx: Ctx, records: Written<Receipt>[]) {
  const ids = records.map(({ receipt }) => receipt.id);
  const entries = await ctx.db
    .select()
    .from(timeEntries)
    .where(isAnyOf(timeEntries.id, ids))
    .for("update");
  const used = new Set([
    ...(await findReferenced(ctx.db, timeEntries, ids)),
    ...(await findBilled(ctx, ids)),
  ]);
  await removeImportedTime(
    ctx,
    ids.filter((id) => !used.has(id)),
  );

  const spared = new Map(
    entries.filter(({ id }) => used.has(id)).map((entry) => [entry.id, entry]),
  );
  return ids.map((id) => {
    const entry = spared.get(id);
    if (!entry) return null;
    return `The entry of ${formatHours(entry.minutes)} on ${formatCalendarDate(entry.workedOn)} has been corrected, billed or paid.`;
  });
}

export const timeWriter = recordWriter({ write, undo });
