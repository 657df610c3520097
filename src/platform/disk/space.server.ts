import { statfs } from "node:fs/promises";

const MEGABYTE = 1024 * 1024;

/** With less free space than this, uploads are refused, which leaves the rest for records. */
export const ROOM_FOR_UPLOADS_BYTES = 500 * MEGABYTE;

/** What this process may still write to the disk that holds the folder. */
export async function freeBytes(folder: string): Promise<number> {
  const { bavail, bsize } = await statfs(folder);
  return bavail * bsize;
}
