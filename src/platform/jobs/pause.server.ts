import { isNull, sql } from "drizzle-orm";
import type { Ctx } from "../context.server";
import { outbox, restores } from "../tables.server";
import type { Job } from "./queue.server";

/**
 * A restored database does not know what was sent or charged after its backup was made, and may be
 * a trial copy of an agency that is still running. So nothing leaves it until the owner says so.
 */
export async function isPausedAfterRestore(ctx: Pick<Ctx, "db">): Promise<boolean> {
  return (await ctx.db.$count(restores, isNull(restores.resumedAt))) > 0;
}

/** Mail that no restore holds. Nobody could resume if a way to sign in had to wait too. */
export const isClearOfPause = sql`not exists (select from ${restores}
  where ${restores.resumedAt} is null
    and not (${outbox.opensAccount} and ${outbox.createdAt} >= ${restores.restoredAt}))`;

export function waitingAfterRestore(job: Job): Job {
  return {
    ...job,
    async run(ctx, stopping) {
      if (!(await isPausedAfterRestore(ctx))) await job.run(ctx, stopping);
    },
  };
}
