import { setTimeout } from "node:timers/promises";
import { and, eq, inArray, lt, sql } from "drizzle-orm";
import { findActor } from "~/features/accounts/index.server";
import type { Ctx } from "~/platform/context.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { addMs, MINUTE_MS } from "~/platform/time/durations";
import { agreementsWriter } from "../agreements/write-agreements.server";
import { assistantsWriter } from "../assistants/write-assistants.server";
import { clientsWriter } from "../clients/write-clients.server";
import { importBatches, imports } from "../tables.server";
import { timeWriter } from "../time/write-time.server";
import { batchSize } from "./writer.server";

const writers = {
  clients: clientsWriter,
  assistants: assistantsWriter,
  agreements: agreementsWriter,
  time: timeWriter,
};
const ATTEMPTS = 3;
/** Reading the largest file takes far less. After this, the process that was reading it is gone. */
const PREPARING_MS = 5 * MINUTE_MS;
/** The batches after which the tables have grown manyfold. */
const GROWTH_MARKS = [1, 8, 64, 256, 768];

type Run = typeof imports.$inferSelect;
const isUnderWay = inArray(imports.status, ["running", "undoing"]);

/** The job writes in the name of whoever started the import. */
async function asStarter(ctx: Ctx, { actorId }: Run): Promise<Ctx> {
  return { ...ctx, actor: actorId ? await findActor(ctx, actorId) : null };
}

async function writeBatch(ctx: Ctx, run: Run): Promise<Partial<Run>> {
  const ofRun = eq(importBatches.importId, run.id);
  const [batch] = await ctx.db
    .select()
    .from(importBatches)
    .where(ofRun)
    .orderBy(importBatches.position)
    .limit(1);
  if (!batch) return { status: "done" };

  const writer = writers[run.kind];
  const counts = await writer.write(await asStarter(ctx, run), run.id, batch.rows);
  await ctx.db.delete(importBatches).where(and(ofRun, eq(importBatches.position, batch.position)));
  if (GROWTH_MARKS.includes(batch.position)) await writer.refreshStatistics?.(ctx);
  return {
    created: run.created + counts.created,
    updated: run.updated + counts.updated,
    skipped: run.skipped + counts.skipped,
  };
}

async function undoBatch(ctx: Ctx, run: Run): Promise<Partial<Run>> {
  const counts = await writers[run.kind].undo(ctx, run.id, batchSize(ctx, run.kind));
  if (!counts) return { status: "undone" };
  return { undone: run.undone + counts.undone, spared: run.spared + counts.spared };
}

/**
 * By default, one insert in thousands files all the search entries that have piled up, and an
 * analysis reads 30,000 rows. Each would block the embedded database for half a second.
 */
async function keepStatementsShort(ctx: Ctx): Promise<void> {
  await ctx.db.execute(sql`select set_config('gin_pending_list_limit', '256kB', true),
    set_config('default_statistics_target', '10', true)`);
}

/** Does one batch, together with its count, so that a restart carries on from there. */
function advanceImport(ctx: Ctx): Promise<boolean> {
  return inTransaction(ctx, async (ctx) => {
    const [run] = await ctx.db.select().from(imports).where(isUnderWay).for("no key update");
    if (!run) return false;
    if (!ctx.config.databaseUrl) await keepStatementsShort(ctx);
    const progress = await (run.status === "running" ? writeBatch : undoBatch)(ctx, run);
    await ctx.db.update(imports).set(progress).where(eq(imports.id, run.id));
    return true;
  });
}

function stopImport(ctx: Ctx) {
  return inTransaction(ctx, async (ctx) => {
    const [run] = await ctx.db
      .update(imports)
      .set({ status: "stopped" })
      .where(isUnderWay)
      .returning();
    if (run) await ctx.db.delete(importBatches).where(eq(importBatches.importId, run.id));
  });
}

/**
 * Works until nothing is left, or for at most so many batches, and answers whether more may remain.
 * After each batch it rests for `restShare` of the time that the batch took.
 */
export async function runImports(
  ctx: Ctx,
  { maxBatches = Infinity, restShare = 0 } = {},
): Promise<boolean> {
  const abandonedBefore = addMs(ctx.clock.now(), -PREPARING_MS);
  await ctx.db
    .delete(imports)
    .where(and(eq(imports.status, "preparing"), lt(imports.startedAt, abandonedBefore)));

  for (let batches = 0, failures = 0; batches < maxBatches || failures > 0; batches++) {
    const began = performance.now();
    try {
      if (!(await advanceImport(ctx))) return false;
      failures = 0;
    } catch (error) {
      // A booking that takes an address at the same moment fails a batch once, and no more.
      if (++failures < ATTEMPTS) continue;
      // The failed statement holds people's details, so only the database's reason is logged.
      const { message } = ((error as Error).cause ?? error) as Error;
      ctx.log.error({ reason: message }, "An import stopped");
      await stopImport(ctx);
      return false;
    }
    await setTimeout((performance.now() - began) * restShare);
  }
  return true;
}
