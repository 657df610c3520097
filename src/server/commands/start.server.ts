import type { Logger } from "pino";
import { issueFirstAdminLink } from "~/features/accounts/index.server";
import { isDatabaseOutage } from "~/platform/db/outage.server";
import { isStorageFull } from "~/platform/disk/full.server";
import { openInstallation } from "../installation.server";
import { type HotReloading, serve } from "../serve.server";
import { currentConfig, stopSignal, using } from "./lifetime.server";

/**
 * pg-boss marks a job as done without awaiting the query, so losing the database just then would end
 * the process. The mark does not matter, as a job only wakes a sweep. Any other failure still ends it.
 */
function outliveOutages(log: Logger) {
  process.on("unhandledRejection", (err) => {
    if (!isDatabaseOutage(err) && !isStorageFull(err)) throw err;
    log.warn({ err }, "A finished job could not be recorded");
  });
}

export async function start({ jobs }: { jobs: boolean }, hot?: HotReloading): Promise<void> {
  const config = currentConfig();
  if (!jobs && !config.databaseUrl) {
    throw new Error("--no-jobs needs DATABASE_URL: no worker can share the embedded database.");
  }
  const installation = await openInstallation({ config, runsJobs: jobs });
  outliveOutages(installation.ctx.log);

  await using(installation, async () => {
    const stopped = stopSignal();
    const stop = await serve(installation, hot);
    const link = await issueFirstAdminLink(installation.ctx);
    console.log(`Alongside is running at ${config.publicUrl}`);
    if (link) console.log(`Create the first admin (works once, for 24 hours): ${link}`);
    // Only now, so that a long job which was cut short cannot hold up the start.
    if (jobs) await installation.ctx.jobs.work(installation.ctx);
    await stopped;
    await stop();
  });
}

export async function worker(): Promise<void> {
  const config = currentConfig();
  if (!config.databaseUrl) {
    throw new Error("A worker needs DATABASE_URL: with the embedded database, `start` runs jobs.");
  }
  const installation = await openInstallation({ config, runsJobs: true });
  outliveOutages(installation.ctx.log);
  await using(installation, async () => {
    const stopped = stopSignal();
    await installation.ctx.jobs.work(installation.ctx);
    console.log("Alongside is running jobs.");
    await stopped;
  });
}
