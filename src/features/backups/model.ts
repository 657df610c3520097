import { href } from "react-router";

export const BACKUPS_PATH = href("/admin/settings/backups");

/** Of each kind, so that a run of failed upgrades cannot push out the nightly ones. */
export const BACKUPS_KEPT = 14;

const keptKinds = ["nightly", "before-upgrade", "before-restore"] as const;
export type KeptKind = (typeof keptKinds)[number];

/** Stands for a file's name, to ask for a backup of this moment. */
export const FRESH_BACKUP = "now";

export const downloadPath = (name: string) => href("/admin/backups/:name", { name });

/** Such as alongside-2027-03-01T080000Z-nightly.backup. */
export function backupName(madeAt: Date, kind: KeptKind | "download"): string {
  return `alongside-${madeAt.toISOString().replace(/:|\.\d+/g, "")}-${kind}.backup`;
}

export function parseBackupName(name: string) {
  const [, hour, minute, second, word] =
    /^alongside-(\d{4}-\d\d-\d\dT\d\d)(\d\d)(\d\d)Z-([a-z-]+)\.backup$/.exec(name) ?? [];
  const kind = keptKinds.find((known) => known === word);
  const madeAt = new Date(`${[hour, minute, second].join(":")}Z`);
  return kind && !Number.isNaN(madeAt.getTime()) ? { name, kind, madeAt } : null;
}
