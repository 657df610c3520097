import type { Job } from "~/platform/jobs/queue.server";
import { forgetOldImports } from "./runs/history.server";
import { runImports } from "./runs/run-imports.server";
import { RUN_IMPORTS_JOB } from "./runs/writer.server";

/** A run ends after a few seconds and asks for the next, so that a shutdown need not wait for it. */
const BATCHES_PER_RUN = 20;

export const importsJobs: Job[] = [
  {
    name: RUN_IMPORTS_JOB,
    schedule: "* * * * *",
    async run(ctx) {
      // The embedded database blocks the process, and a request needs many turns between batches.
      const restShare = ctx.config.databaseUrl ? 0 : 0.5;
      const hasMore = await runImports(ctx, { maxBatches: BATCHES_PER_RUN, restShare });
      if (hasMore) await ctx.jobs.wake(ctx.db, RUN_IMPORTS_JOB);
    },
  },
  { name: "forget-old-imports", schedule: "41 * * * *", run: forgetOldImports },
];
