import { eq } from "drizzle-orm";
import { inLastStep } from "~/platform/api/write-once.server";
import { audit } from "~/platform/audit.server";
import type { Ctx } from "~/platform/context.server";
import { inBatches } from "~/platform/db/bulk.server";
import { onlyRow, violatesConstraint } from "~/platform/db/rows.server";
import { DomainError } from "~/platform/errors";
import { toLine } from "~/platform/schemas";
import type { ImportKind } from "../model";
import { importBatches, imports, refusedRows } from "../tables.server";
import { batchSize, RUN_IMPORTS_JOB } from "./writer.server";

type Work = {
  headers: string[];
  waiting: unknown[];
  skipped: number;
  refused: { number: number; cells: string[]; reason: string }[];
};

export function refuseSecondImport(error: unknown): never {
  if (!violatesConstraint(error, "imports_one_at_a_time")) throw error;
  throw new DomainError("CONFLICT", "Another import is running. Try again when it has finished.");
}

async function store(ctx: Ctx, importId: string, kind: ImportKind, work: Work) {
  const { headers, waiting, skipped, refused } = work;
  let position = 0;
  for (const rows of inBatches(waiting, batchSize(ctx, kind))) {
    await ctx.db
      .insert(importBatches)
      .values({ importId, position: position++, rows: JSON.stringify(rows) });
    await new Promise(setImmediate);
  }
  for (const rows of inBatches(refused, batchSize(ctx))) {
    await ctx.db
      .insert(refusedRows)
      .values(rows.map(({ number, cells, reason }) => ({ importId, number, cells, reason })));
    await new Promise(setImmediate);
  }

  await inLastStep(ctx, async (ctx) => {
    const total = waiting.length + skipped + refused.length;
    await ctx.db
      .update(imports)
      .set({ status: "running", headers, total, skipped, refused: refused.length })
      .where(eq(imports.id, importId));
    await audit(ctx, { action: "imports.started", subjectId: importId, details: { rows: total } });
    await ctx.jobs.wake(ctx.db, RUN_IMPORTS_JOB);
    return { id: importId };
  });
}

/** Takes the one place for an import, has the file planned, and leaves the writing to the job. */
export async function startImport<Planned extends Work>(
  ctx: Ctx,
  { kind, fileName }: Pick<typeof imports.$inferInsert, "kind" | "fileName">,
  plan: (importId: string) => Promise<Planned>,
): Promise<Planned & { id: string }> {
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
    const work = await plan(id);
    await store(ctx, id, kind, work);
    return { ...work, id };
  } catch (error) {
    await ctx.db.delete(imports).where(eq(imports.id, id));
    throw error;
  }
}
