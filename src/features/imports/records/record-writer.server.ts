import { and, desc, eq, isNotNull, isNull } from "drizzle-orm";
import { users } from "~/features/accounts/tables.server";
import { assistantPath } from "~/features/assistants/model";
import { assistants } from "~/features/assistants/tables.server";
import { clientName, clientPath } from "~/features/clients/model";
import { clients } from "~/features/clients/tables.server";
import type { Ctx } from "~/platform/context.server";
import { insertMany, isAnyOf } from "~/platform/db/bulk.server";
import type { Writer } from "../runs/writer.server";
import { importedRecords } from "../tables.server";

export type Written<Receipt> = {
  clientId: string | null;
  assistantId: string | null;
  receipt: Receipt;
};

type Steps<Work, Receipt> = {
  /** Gives back a record for each row that it wrote. A row that has been overtaken gets none. */
  write(ctx: Ctx, rows: Work[]): Promise<Written<Receipt>[]>;
  /** Takes back what it can, newest first. For each record: why it was spared, or null. */
  undo(ctx: Ctx, records: Written<Receipt>[]): Promise<(string | null)[]>;
};

/** The tables in which an import notes what it did, which are no sign that a record is in use. */
export const OWN_TABLES = ["imported_records", "import_names"];

/** For records that are written and taken back through operations, one at a time. */
export function oneAtATime<Item, Result>(step: (ctx: Ctx, item: Item) => Promise<Result>) {
  return async (ctx: Ctx, items: Item[]) => {
    const results: Result[] = [];
    for (const item of items) results.push(await step(ctx, item));
    return results;
  };
}

/** A writer that keeps one receipt for each row, and after an undo says what it spared and why. */
export function recordWriter<Work, Receipt>(steps: Steps<Work, Receipt>): Writer {
  return {
    async write(ctx, importId, json) {
      const rows = JSON.parse(json) as Work[];
      const written = await steps.write(ctx, rows);
      await insertMany(
        ctx.db,
        importedRecords,
        written.map((record) => ({ importId, ...record })),
      );
      return { created: written.length, updated: 0, skipped: rows.length - written.length };
    },

    async undo(ctx, importId, size) {
      const records = await ctx.db
        .select()
        .from(importedRecords)
        .where(and(eq(importedRecords.importId, importId), isNull(importedRecords.sparedBecause)))
        .orderBy(desc(importedRecords.id))
        .limit(size);
      if (records.length === 0) return null;

      const reasons = await steps.undo(ctx, records as Written<Receipt>[]);
      const spared = records.flatMap(({ clientId, assistantId }, at) => {
        const sparedBecause = reasons[at];
        return sparedBecause
          ? [{ importId, clientId, assistantId, receipt: {}, sparedBecause }]
          : [];
      });
      await ctx.db.delete(importedRecords).where(
        isAnyOf(
          importedRecords.id,
          records.map(({ id }) => id),
        ),
      );
      await insertMany(ctx.db, importedRecords, spared);
      return { undone: records.length - spared.length, spared: spared.length };
    },
  };
}

export async function listSparedRecords(ctx: Ctx, importId: string, limit: number) {
  const { id, firstName, lastName, businessName } = clients;
  const rows = await ctx.db
    .select({
      record: importedRecords,
      client: { id, firstName, lastName, businessName },
      assistantName: users.name,
    })
    .from(importedRecords)
    .leftJoin(clients, eq(clients.id, importedRecords.clientId))
    .leftJoin(assistants, eq(assistants.id, importedRecords.assistantId))
    .leftJoin(users, eq(users.id, assistants.userId))
    .where(and(eq(importedRecords.importId, importId), isNotNull(importedRecords.sparedBecause)))
    .orderBy(desc(importedRecords.id))
    .limit(limit);
  return rows.map(({ record, client, assistantName }) => ({
    id: String(record.id),
    name: client ? clientName(client) : (assistantName ?? ""),
    detail: record.sparedBecause,
    path: client ? clientPath(client.id) : assistantPath(record.assistantId ?? ""),
  }));
}
