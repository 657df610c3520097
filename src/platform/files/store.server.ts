import { eq, lt } from "drizzle-orm";
import type { Ctx } from "../context.server";
import { inBatches } from "../db/bulk.server";
import { findReferenced } from "../db/references.server";
import { onlyRow } from "../db/rows.server";
import { refuseInTransaction } from "../db/transaction.server";
import { requireRoomForUploads } from "../disk/full.server";
import { oneAtATime } from "../one-at-a-time";
import { addMs, HOUR_MS } from "../time/durations";
import { piecesOf } from "./pieces.server";
import { filePieces, files, PIECE_BYTES } from "./tables.server";

/** However many uploads there are, a visitor's query then waits behind one piece at most. */
const inTurn = oneAtATime();

async function writePieces(ctx: Ctx, fileId: string, file: Blob) {
  let position = 0;
  for await (const content of piecesOf(file)) {
    requireRoomForUploads(ctx);
    const piece = { fileId, position: position++, content };
    const write = async () => await ctx.db.insert(filePieces).values(piece);
    await (file.size > PIECE_BYTES ? inTurn(write) : write());
  }
}

/** Drops those of the files that no record refers to. */
async function dropUnused(ctx: Ctx, ids: string[]) {
  const used = await findReferenced(ctx.db, files, ids, { except: ["file_pieces"] });
  for (const id of ids.filter((id) => !used.includes(id))) {
    await ctx.db.delete(files).where(eq(files.id, id));
  }
}

/**
 * Stores the file piece by piece, outside any transaction, so that others are served meanwhile.
 * `keep` then saves the record that refers to it. A file that it does not keep is dropped.
 */
export async function storeFile<T>(
  ctx: Ctx,
  file: Blob,
  keep: (fileId: string) => Promise<T>,
): Promise<T> {
  if (file.size > PIECE_BYTES) refuseInTransaction(ctx, "Storing a file of several pieces");
  requireRoomForUploads(ctx);
  const { id } = onlyRow(
    await ctx.db
      .insert(files)
      .values({ sizeBytes: file.size, createdAt: ctx.clock.now() })
      .returning({ id: files.id }),
  );
  try {
    await writePieces(ctx, id, file);
    return await keep(id);
  } finally {
    // Should this fail too, the hourly sweep finds the file.
    await dropUnused(ctx, [id]).catch(() => undefined);
  }
}

/** No operation deletes a file: it deletes the record. A file under an hour old may yet get one. */
export async function sweepFiles(ctx: Ctx): Promise<void> {
  const isSettled = lt(files.createdAt, addMs(ctx.clock.now(), -HOUR_MS));
  const settled = await ctx.db.select({ id: files.id }).from(files).where(isSettled);
  for (const batch of inBatches(settled, 500))
    await dropUnused(
      ctx,
      batch.map(({ id }) => id),
    );
}
