import { href } from "react-router";
import { addMs, HOUR_MS } from "~/platform/time/durations";
import { dateIn } from "~/platform/time/format";

export const BACKUPS_PATH = href("/admin/settings/backups");

/** Of each kind, so that a run of failed upgrades cannot push out the nightly ones. */
export const BACKUPS_KEPT = 14;

/** A copy in storage is deleted after this many days, unless it is one of the newest few. */
export const COPY_DAYS = 30;
export const COPIES_ALWAYS_KEPT = 7;

export const COPY_JOB = "copy-backup-to-storage";

const DUE_HOUR = 3;

/** The date of the latest night whose backup had fallen due by then. */
export const nightOf = (at: Date, timeZone: string) =>
  dateIn(addMs(at, -DUE_HOUR * HOUR_MS), timeZone);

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

/** Tells recovery keys apart on screen and in file names. It is the end of the key's public half. */
export const keyIdOf = (recipient: string) => recipient.slice(-8);

/** Such as alongside-2027-03-01T080000Z-nightly-key-7xq2m4ds.backup.age. */
export const encryptedName = (name: string, recipient: string) =>
  name.replace(/\.backup$/, `-key-${keyIdOf(recipient)}.backup.age`);

type Place = { endpoint: string; bucket: string };

/** The endpoint without the bucket, which some services show at its end. */
export function serviceUrlOf({ endpoint, bucket }: Place): string {
  const { origin, pathname } = new URL(endpoint);
  const steps = pathname.split("/").filter(Boolean);
  return [origin, ...(steps.at(-1) === bucket ? steps.slice(0, -1) : steps)].join("/");
}

export const bucketUrlOf = (place: Place) => `${serviceUrlOf(place)}/${place.bucket}`;
