import { and, eq, gt, inArray, lte, notInArray, sql } from "drizzle-orm";
import { users } from "~/features/accounts/tables.server";
import { clients } from "~/features/clients/tables.server";
import type { Ctx } from "~/platform/context.server";
import { newestFirst, toPage } from "~/platform/db/paging.server";
import { foundRow } from "~/platform/db/rows.server";
import { addMs } from "~/platform/time/durations";
import { BYTE_ORDER_MARK, csvLine, csvLines } from "~/platform/write-csv";
import { busyStatuses, type ImportKind, KEEP_MS } from "../model";
import { listSparedRecords } from "../records/record-writer.server";
import { importedClients, importedRecords, imports, refusedRows } from "../tables.server";

const PAGE_SIZE = 10;
const LISTED = 100;
const DOWNLOAD_SIZE = 1000;

const keptSince = (ctx: Ctx) => addMs(ctx.clock.now(), -KEEP_MS);
export const isKept = (ctx: Ctx, run: { startedAt: Date }) => run.startedAt > keptSince(ctx);

const latest = newestFirst(imports.startedAt, imports.id);

function selectImports(ctx: Ctx) {
  return ctx.db
    .select({
      id: imports.id,
      kind: imports.kind,
      fileName: imports.fileName,
      status: imports.status,
      total: imports.total,
      created: imports.created,
      updated: imports.updated,
      skipped: imports.skipped,
      refused: imports.refused,
      undone: imports.undone,
      spared: imports.spared,
      startedAt: imports.startedAt,
      actorName: users.name,
      cursor: latest.cursor,
    })
    .from(imports)
    .leftJoin(users, eq(users.id, imports.actorId));
}

export async function listImports(ctx: Ctx, kind: ImportKind, cursor: string | null) {
  const rows = await selectImports(ctx)
    .where(and(eq(imports.kind, kind), latest.after(cursor)))
    .orderBy(...latest.orderBy)
    .limit(PAGE_SIZE + 1);
  return toPage(rows, PAGE_SIZE);
}

function listSpared(ctx: Ctx, importId: string) {
  const { id, firstName, lastName, businessName } = clients;
  return ctx.db
    .select({ id, firstName, lastName, businessName })
    .from(importedClients)
    .innerJoin(clients, eq(clients.id, importedClients.clientId))
    .where(and(eq(importedClients.importId, importId), importedClients.isSpared))
    .orderBy(firstName, lastName, id)
    .limit(LISTED);
}

export async function getImport(ctx: Ctx, id: string) {
  const run = foundRow(await selectImports(ctx).where(eq(imports.id, id)), "Import not found");
  const hasWritten = run.status === "running" || run.created + run.updated > 0;
  return {
    ...run,
    canUndo: ["running", "done", "stopped"].includes(run.status) && hasWritten && isKept(ctx, run),
    refusedRows: await ctx.db
      .select({ number: refusedRows.number, reason: refusedRows.reason })
      .from(refusedRows)
      .where(eq(refusedRows.importId, id))
      .orderBy(refusedRows.number)
      .limit(LISTED),
    sparedClients: run.status === "undone" ? await listSpared(ctx, id) : [],
    sparedRecords: run.status === "undone" ? await listSparedRecords(ctx, id, LISTED) : [],
  };
}

/** The refused rows under their own column names, so that they can be mended and imported again. */
export async function refusedRowsCsv(ctx: Ctx, id: string) {
  const ofImport = eq(refusedRows.importId, id);
  const { headers } = foundRow(
    await ctx.db
      .select({ headers: imports.headers })
      .from(imports)
      .where(and(eq(imports.id, id), sql`exists (select from ${refusedRows} where ${ofImport})`)),
    "These rows are no longer stored. Choose the file again to see them.",
  );

  async function* lines() {
    yield BYTE_ORDER_MARK + csvLine(["Row", "Why it was refused", ...headers]);
    for (let after: number | undefined = 0; after !== undefined;) {
      const rows: (typeof refusedRows.$inferSelect)[] = await ctx.db
        .select()
        .from(refusedRows)
        .where(and(ofImport, gt(refusedRows.number, after)))
        .orderBy(refusedRows.number)
        .limit(DOWNLOAD_SIZE);
      yield csvLines(rows.map((row) => [String(row.number), row.reason, ...row.cells]));
      after = rows[DOWNLOAD_SIZE - 1]?.number;
    }
  }
  return lines();
}

/** An old import keeps its counts, and none of its people's details. */
export async function forgetOldImports(ctx: Ctx): Promise<void> {
  const old = ctx.db
    .select({ id: imports.id })
    .from(imports)
    .where(
      and(lte(imports.startedAt, keptSince(ctx)), notInArray(imports.status, [...busyStatuses])),
    );
  await ctx.db.delete(refusedRows).where(inArray(refusedRows.importId, old));
  await ctx.db.delete(importedRecords).where(inArray(importedRecords.importId, old));
  await ctx.db.delete(importedClients).where(inArray(importedClients.importId, old));
}
