import { rmSync } from "node:fs";
import { join } from "node:path";
import { href } from "react-router";
import { parseConfig, readEnvironment } from "~/platform/config.server";
import { lockFolder } from "~/platform/db/folder-lock.server";
import { randomToken } from "~/platform/secrets.server";
import { openInstallation } from "../installation.server";
import { fillSampleAgency } from "../sample/agency.server";
import { sampleClientPageLink } from "../sample/check-ins.server";
import { serve } from "../serve.server";
import { stopSignal, using } from "./lifetime.server";

/** Takes only the port from the environment, so it can never touch real data or send real mail. */
export async function demo(): Promise<void> {
  const { PORT, LOG_LEVEL } = readEnvironment();
  const config = parseConfig({ PORT, LOG_LEVEL, DATA_DIR: "./data-demo" });

  // Made anew each time, so that its dates stay relative to today.
  const release = await lockFolder(config.dataDir);
  for (const name of ["database", "backups"]) {
    rmSync(join(config.dataDir, name), { recursive: true, force: true });
  }
  release();

  console.error("Setting up the sample agency…");
  const installation = await openInstallation({ config, runsJobs: true });
  await using(installation, async () => {
    const password = randomToken().slice(0, 12);
    const { admin, assistant } = await fillSampleAgency(installation.ctx, password);
    const clientLink = await sampleClientPageLink(installation.ctx);
    const stopped = stopSignal();
    const stop = await serve(installation);
    await installation.ctx.jobs.work(installation.ctx);
    console.log(`The sample agency is running at ${config.publicUrl}`);
    console.log(`Sign in at ${config.publicUrl}${href("/admin-auth")}`);
    console.log(`  Admin: ${admin}  password: ${password}`);
    console.log(`  VA:    ${assistant}  password: ${password}`);
    console.log(`Client portal (the link works once): ${clientLink}`);
    await stopped;
    await stop();
  });
}
