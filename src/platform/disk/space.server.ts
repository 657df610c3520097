import { existsSync, statfsSync } from "node:fs";
import { dirname } from "node:path";

const MEGABYTE = 1024 * 1024;

/** With less free space than this, the owner is warned. */
export const AMPLE_ROOM_BYTES = 2048 * MEGABYTE;
/** With less free space than this, uploads are refused, which leaves the rest for records. */
export const ROOM_FOR_UPLOADS_BYTES = 500 * MEGABYTE;
/**
 * With less free space than this, the embedded database only reads. PostgreSQL cannot go on once its
 * log finds no room, and the log grows 16 MB at a time.
 */
export const ROOM_FOR_WRITES_BYTES = 100 * MEGABYTE;

/** The folder itself or, if it is yet to be made, the parent that it will be made in. */
export function nearestFolder(folder: string): string {
  return existsSync(folder) || folder === dirname(folder) ? folder : nearestFolder(dirname(folder));
}

/** What this process may still write to the disk that holds the folder. */
export function freeBytes(folder: string): number {
  const { bavail, bsize } = statfsSync(nearestFolder(folder));
  return bavail * bsize;
}

export function formatSpace(bytes: number): string {
  const megabytes = Math.floor(bytes / MEGABYTE);
  return megabytes < 1024 ? `${megabytes} MB` : `${(megabytes / 1024).toFixed(1)} GB`;
}

/** What an operator is told when the embedded database cannot run for want of room. */
export function describeFullDisk(folder: string): string {
  const free = formatSpace(freeBytes(folder));
  return `The disk that holds ${folder} is too full to run on, with ${free} free. The database is not damaged, so leave it as it is. Free some space or enlarge the disk, then start again.`;
}
