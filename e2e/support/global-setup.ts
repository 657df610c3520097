import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ADMIN, alongside, configFor, PASSWORD, START } from "./server";

async function prepare(dataDir, fill) {
  const installation = await alongside.openInstallation({
    config: configFor(dataDir),
    runsJobs: false,
    clock: { now: () => START },
  });
  await fill(installation.ctx).finally(() => installation.close());
}

/** Makes the data folders that tests copy: creating a database takes far longer than copying one. */
export default async function globalSetup() {
  const folder = (process.env.ALONGSIDE_TEMPLATES = mkdtempSync(join(tmpdir(), "alongside-e2e-")));
  await prepare(join(folder, "new"), async () => {});
  for (const copy of ["empty", "sample"]) {
    cpSync(join(folder, "new"), join(folder, copy), { recursive: true });
  }
  await prepare(join(folder, "empty"), (ctx) =>
    alongside.createAdmin(ctx, { name: "Maren Holt", email: ADMIN, password: PASSWORD }),
  );
  await prepare(join(folder, "sample"), (ctx) => alongside.fillSampleAgency(ctx, PASSWORD));

  return () => rmSync(folder, { recursive: true, force: true });
}
