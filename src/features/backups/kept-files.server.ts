import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Config } from "~/platform/config.server";
import { parseBackupName } from "./model";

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
