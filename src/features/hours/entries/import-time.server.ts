import { and, eq, sql } from "drizzle-orm";
import { assistants } from "~/features/assistants/tables.server";
import { getAgency } from "~/features/settings/index.server";
import type { Ctx } from "~/platform/context.server";
import { insertMany, isAnyOf } from "~/platform/db/bulk.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { timeEntries } from "../tables.server";
import { rowsFor, type When } from "./rows.server";

export type ImportedTime = When & {
  assistantId: string;
  /** Null for training. */
  clientId: string | null;
  note: string;
  /** If so, no pay run pays it again. */
  isPaidInOldBooks: boolean;
};

/**
 * Adds approved time from the old books, and tells no one. For each entry it gives the ids of its
 * rows, or null if it was left out because it is empty or overlaps other time of hers.
 */
export function insertImportedTime(ctx: Ctx, entries: ImportedTime[]) {
  return inTransaction(ctx, async (ctx) => {
    const now = ctx.clock.now();
    const agency = (await getAgency(ctx)).timeZone;
    const everyone = await ctx.db
      .select({ id: assistants.id, timeZone: assistants.timeZone })
      .from(assistants);
    const zones = new Map(everyone.map(({ id, timeZone }) => [id, timeZone]));

    const rowsByEntry = entries.map(({ assistantId, clientId, note, isPaidInOldBooks, ...when }) =>
      rowsFor(when, { agency, assistant: zones.get(assistantId) ?? agency })
        .filter(({ minutes }) => minutes > 0)
        .map((row) => ({
          ...row,
          assistantId,
          clientId,
          note,
          isPaidInOldBooks,
          isTraining: clientId === null,
          kind: "imported" as const,
          createdAt: now,
          approvedAt: now,
        })),
    );
    const skipOverlaps = sql`on conflict do nothing returning id`;
    const inserted = await insertMany(ctx.db, timeEntries, rowsByEntry.flat(), skipOverlaps);
    const insertedIds = new Set(inserted.map(({ id }) => id));

    const idsByEntry = rowsByEntry.map((rows) => rows.map(({ id }) => id));
    const isWhole = (ids: string[]) => ids.length > 0 && ids.every((id) => insertedIds.has(id));
    await removeImportedTime(ctx, idsByEntry.filter((ids) => !isWhole(ids)).flat());
    return idsByEntry.map((ids) => (isWhole(ids) ? ids : null));
  });
}

/** Undoes an import, with any adjustments to it. The database refuses a row that is on a pay run. */
export async function removeImportedTime(ctx: Ctx, ids: string[]): Promise<void> {
  await ctx.db
    .delete(timeEntries)
    .where(and(eq(timeEntries.kind, "imported"), isAnyOf(timeEntries.id, ids)));
}
