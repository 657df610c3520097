import type { Ctx } from "../context.server";
import { driverError } from "../db/outage.server";
import { DomainError } from "../errors";
import { ROOM_FOR_UPLOADS_BYTES } from "./space.server";

// A full database, a read-only one (as ours and many hosts' become when nearly full), and a full disk.
const fullCodes = ["53100", "25006", "ENOSPC", "EDQUOT"];

export const isStorageFull = (error: unknown) => fullCodes.includes(driverError(error)?.code ?? "");

export const storageFull = () =>
  new DomainError(
    "STORAGE_FULL",
    "Our server is out of disk space, so nothing can be saved for now. Please try again later.",
  );

/** For a write that only notes a visit, so that pages can still be read while nothing can be saved. */
export function unlessStorageFull(error: unknown): void {
  if (!isStorageFull(error)) throw error;
}

/** A PostgreSQL server keeps uploads on a disk of its own, which we cannot see. */
export function requireRoomForUploads(ctx: Pick<Ctx, "config" | "freeBytes">): void {
  if (ctx.config.databaseUrl || ctx.freeBytes() >= ROOM_FOR_UPLOADS_BYTES) return;
  throw new DomainError(
    "STORAGE_FULL",
    "Our server is low on disk space, so it can’t accept files for now. Please try again later.",
  );
}
