import assert from "node:assert/strict";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseConfig } from "~/platform/config.server";
import { listenForLiveUpdates } from "~/platform/live/changes.server";
import { createApp } from "~/server/http/app.server";
import { openInstallation } from "~/server/installation.server";
import { httpCaller } from "~/testing/http";
import { createAdmin } from "~/workflows/staff/create-admin.server";

/** The cases of this kind in the folder that the script was given. There must be some. */
export function reportedCases<Case>(kind: string): (Case & { name: string })[] {
  const folder = join(process.argv[2] ?? "", "reported");
  const cases = readdirSync(folder)
    .map((name) => {
      const text = readFileSync(join(folder, name, "case.json"), "utf8");
      return { ...(JSON.parse(text) as Case & { kind: string }), name };
    })
    .filter((one) => one.kind === kind);
  assert.notEqual(cases.length, 0, `There is no ${kind} case.`);
  return cases;
}

/** Gives `work` the owner of a new installation, signed in over HTTP. */
export async function withNewAgency(work: (owner: ReturnType<typeof httpCaller>) => Promise<void>) {
  const folder = mkdtempSync(join(tmpdir(), "alongside-sample-"));
  const config = parseConfig({ DATA_DIR: folder, LOG_LEVEL: "error" });
  const { ctx, database, close } = await openInstallation({ config, runsJobs: false });
  const closing = new AbortController();
  try {
    const owner = { name: "Maren Holt", email: "maren@example.com", password: crypto.randomUUID() };
    await createAdmin(ctx, owner);
    const live = await listenForLiveUpdates(database);
    const app = createApp({ ctx, live, closing: closing.signal });
    await work(await httpCaller(app).signIn(owner.email, owner.password));
  } finally {
    closing.abort();
    await close();
    rmSync(folder, { recursive: true, force: true });
  }
}
