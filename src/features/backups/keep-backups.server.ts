import { mkdirSync, readdirSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Config } from "~/platform/config.server";
import { migrationLevel, newestLevel } from "~/platform/db/migrate.server";
import { DAY_MS } from "~/platform/time/durations";
import { type BackupCtx, DRAFT_SUFFIX, saveBackup } from "./file/write.server";
import { backupName, BACKUPS_KEPT, type KeptKind, parseBackupName } from "./model";

export const backupsFolder = (config: Config) => join(config.dataDir, "backups");

/** Newest first. Files that the operator put in the folder under other names are not ours. */
export function listKeptBackups(config: Config) {
  const folder = backupsFolder(config);
  const isThere = statSync(folder, { throwIfNoEntry: false })?.isDirectory();
  const names = isThere ? readdirSync(folder).sort().reverse() : [];
  return names.flatMap((name) => {
    const backup = parseBackupName(name);
    const file = backup && statSync(join(folder, name), { throwIfNoEntry: false });
    return backup && file ? [{ ...backup, sizeBytes: file.size }] : [];
  });
}

/** What a process that was killed in mid-backup left behind. */
function removeOldDrafts({ config, clock }: BackupCtx) {
  const folder = backupsFolder(config);
  for (const name of readdirSync(folder).filter((name) => name.endsWith(DRAFT_SUFFIX))) {
    const begunAt = parseBackupName(name.split(".").slice(0, 2).join("."))?.madeAt;
    if (begunAt && clock.now().getTime() - begunAt.getTime() > DAY_MS / 2) {
      rmSync(join(folder, name), { force: true });
    }
  }
}

/** Saves a backup in the data folder, drops the oldest of its kind, and gives its path. */
export async function keepBackup(ctx: BackupCtx, kind: KeptKind): Promise<string> {
  const folder = backupsFolder(ctx.config);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  removeOldDrafts(ctx);
  const path = join(folder, backupName(ctx.clock.now(), kind));
  await saveBackup(ctx, path);

  const alike = listKeptBackups(ctx.config).filter((backup) => backup.kind === kind);
  for (const { name } of alike.slice(BACKUPS_KEPT)) rmSync(join(folder, name), { force: true });
  return path;
}

/** Only for the embedded database: a server's has its own keeper, and others may be writing to it. */
export async function backUpBeforeUpgrade(ctx: BackupCtx): Promise<void> {
  if (ctx.config.databaseUrl) return;
  const level = await migrationLevel(ctx.db);
  if (level > 0 && level < newestLevel()) await keepBackup(ctx, "before-upgrade");
}
