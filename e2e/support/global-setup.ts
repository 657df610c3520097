import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ADMIN, alongside, configFor, housekeeping, PASSWORD, START } from "./server";
import { createStorage } from "./storage";

async function prepare(name, from, fill) {
  const storage = await createStorage({ name, from });
  const installation = await alongside.openInstallation({
    config: configFor(storage),
    runsJobs: false,
    clock: { now: () => START },
  });
  try {
    await fill(installation.ctx);
    // Once the template has last night's backup, no test has to wait for its own.
    await alongside.jobs.find((job) => job.name === "back-up").run(installation.ctx);
    await housekeeping.run(installation.ctx);
  } finally {
    await installation.close();
  }
  return storage;
}

/** Makes the installations that tests copy. */
export default async function globalSetup() {
  const folder = (process.env.ALONGSIDE_TEMPLATES = mkdtempSync(join(tmpdir(), "alongside-e2e-")));
  process.env.ALONGSIDE_RUN = String(process.pid);
  const admin = { name: "Maren Holt", email: ADMIN, password: PASSWORD };
  const templates = [
    await prepare("new", undefined, async () => {}),
    await prepare("empty", "new", (ctx) => alongside.createAdmin(ctx, admin)),
    await prepare("sample", "new", (ctx) => alongside.fillSampleAgency(ctx, PASSWORD)),
  ];

  return async () => {
    for (const template of templates) await template.remove();
    rmSync(folder, { recursive: true, force: true });
  };
}
