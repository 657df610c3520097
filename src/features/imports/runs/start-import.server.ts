import { eq, sql } from "drizzle-orm";
import { inLastStep } from "~/platform/api/write-once.server";
import { audit } from "~/platform/audit.server";
import type { Ctx } from "~/platform/context.server";
import { insertMany } from "~/platform/db/bulk.server";
import { onlyRow, violatesConstraint } from "~/platform/db/rows.server";
import { DomainError } from "~/platform/errors";
import { toLine } from "~/platform/schemas";
import type { ImportKind } from "../model";
import { importBatches, importNames, imports, refusedRows } from "../tables.server";
import type { Queue, Queued } from "./queue-plan.server";
import { batchSize, RUN_IMPORTS_JOB } from "./writer.server";

export function refuseSecondImport(error: unknown): never {
  if (!violatesConstraint(error, "imports_one_at_a_time")) throw error;
  throw new DomainError("CONFLICT", "Another import is running. Try again when it has finished.");
}

function queueOf(ctx: Ctx, importId: string, kind: ImportKind): Queue {
  let position = 0;
  return {
    waitingPerBatch: batchSize(ctx, kind),
    refusedPerBatch: batchSize(ctx),
    async addWaiting(rows) {
      await ctx.db.insert(importBatches).values({ importId, position: position++, rows });
    },
    async addRefused(rows) {
      await ctx.db.insert(refusedRows).values(rows.map((row) => ({ importId, ...row })));
    },
    async rememberNames(matches) {
      const rows = matches.map((match) => ({ ...match, importId }));
      await insertMany(ctx.db, importNames, rows, sql`on conflict do nothing`);
    },
  };
}

function release(ctx: Ctx, importId: string, { headers, total, skipped, refused }: Queued) {
  return inLastStep(ctx, async (ctx) => {
    await ctx.db
      .update(imports)
      .set({ status: "running", headers, total, skipped, refused })
      .where(eq(imports.id, importId));
    await audit(ctx, { action: "imports.started", subjectId: importId, details: { rows: total } });
    await ctx.jobs.wake(ctx.db, RUN_IMPORTS_JOB);
    return { id: importId };
  });
}

/** Takes the one place for an import, has its queue filled, and leaves the writing to the job. */
export async function startImport<Filled extends Queued>(
  ctx: Ctx,
  { kind, fileName }: Pick<typeof imports.$inferInsert, "kind" | "fileName">,
  fill: (queue: Queue) => Promise<Filled>,
): Promise<Filled & { id: string }> {
  const { id } = onlyRow(
    await ctx.db
      .insert(imports)
      .values({
        kind,
        fileName: toLine(fileName.slice(0, 200)) || "Unnamed file",
        headers: [],
        status: "preparing",
        actorId: ctx.actor?.userId,
        startedAt: ctx.clock.now(),
      })
      .returning({ id: imports.id })
      .catch(refuseSecondImport),
  );
  try {
    const filled = await fill(queueOf(ctx, id, kind));
    await release(ctx, id, filled);
    return { ...filled, id };
  } catch (error) {
    await ctx.db.delete(imports).where(eq(imports.id, id));
    throw error;
  }
}
