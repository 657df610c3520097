import { and, eq, inArray, or, sql } from "drizzle-orm";
import { colleagues } from "~/features/clients/my-page/tables.server";
import type { Ctx } from "~/platform/context.server";
import { onlyRow } from "~/platform/db/rows.server";
import { DomainError } from "~/platform/errors";
import { formatSize } from "~/platform/files/file-size";
import { isClientSide } from "../model";
import { attachments } from "../tables.server";
import type { Thread } from "../threads/open-thread.server";
import { fileLimits, FREE_ROOM_ADVICE } from "./model";
import { belongsTo, isSharedAttachment } from "./scopes.server";

/** What staff keep to themselves takes none of the client side's room, which would give it away. */
function countsFor(ctx: Ctx, { clientId, me }: Thread) {
  if (!clientId || !isClientSide(me.party)) return undefined;
  const theirColleagues = ctx.db
    .select({ id: colleagues.id })
    .from(colleagues)
    .where(eq(colleagues.clientId, clientId));
  const { uploaderId } = attachments;
  return or(isSharedAttachment, eq(uploaderId, clientId), inArray(uploaderId, theirColleagues));
}

/** A file counts once, however many tasks share it. */
export async function readQuota(ctx: Ctx, thread: Thread) {
  const stored = ctx.db
    .selectDistinct({ fileId: attachments.fileId, sizeBytes: attachments.sizeBytes })
    .from(attachments)
    .where(and(belongsTo(thread), countsFor(ctx, thread)))
    .as("stored");
  const { usedBytes } = onlyRow(
    await ctx.db
      .select({ usedBytes: sql`coalesce(sum(${stored.sizeBytes}), 0)`.mapWith(Number) })
      .from(stored),
  );
  const quotaBytes = thread.line ? fileLimits.lineQuotaBytes : fileLimits.clientQuotaBytes;
  return { usedBytes, quotaBytes };
}

export async function requireRoomFor(ctx: Ctx, thread: Thread, { size }: Blob): Promise<void> {
  const { usedBytes, quotaBytes } = await readQuota(ctx, thread);
  if (usedBytes + size <= quotaBytes) return;
  const use = `${formatSize(usedBytes)} of ${formatSize(quotaBytes)} is used`;
  const remedy = thread.line ? "Remove older messages with files" : FREE_ROOM_ADVICE;
  throw new DomainError(
    "CONFLICT",
    `There is no room for this file (${formatSize(size)}): ${use}. ${remedy}, or send a link instead.`,
  );
}
