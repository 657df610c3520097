import { onTestFinished } from "vitest";
import { restores } from "~/platform/tables.server";
import { createTestAgency } from "../agency";
import { startStorage } from "../storage";
import { rowsIn } from "./row";

async function withStorage() {
  const { form, requests, close } = await startStorage();
  onTestFinished(close);
  const agency = await createTestAgency({ env: { ALLOW_PRIVATE_STORAGE: "true" } });
  const { api: owner } = await agency.addAdmin();
  return { agency, owner, form, outside: () => requests };
}

export const backupsWrites = rowsIn(withStorage, {
  "backups.confirmKey": async ({ owner }) => {
    const { recipient, replaces } = await owner.backups.makeKey();
    return [owner, { recipient, replaces, isStored: true }];
  },
  "backups.connectStorage": ({ owner, form }) => [owner, form],
  "backups.disconnectStorage": async ({ owner, form }) => {
    await owner.backups.connectStorage(form);
    return [owner];
  },
  "backups.resume": async ({ agency: { ctx }, owner }) => {
    await ctx.db
      .insert(restores)
      .values({ backupMadeAt: ctx.clock.now(), restoredAt: ctx.clock.now() });
    return [owner, { sendsOldMail: true }];
  },
});
