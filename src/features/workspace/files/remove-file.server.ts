import { and, eq, inArray, not } from "drizzle-orm";
import type { SharerCtx } from "~/features/placements/index.server";
import { audit } from "~/platform/audit.server";
import type { Ctx } from "~/platform/context.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { DomainError } from "~/platform/errors";
import type { Member } from "../members.server";
import { isMessage } from "../scopes.server";
import { attachments, comments, unreadComments } from "../tables.server";
import { touchThread } from "../threads/write-comment.server";
import { openAttachment } from "./read-file.server";
import { belongsTo, isSharedAttachment } from "./scopes.server";

export const mayRemoveFile = (me: Member, { uploaderId }: { uploaderId: string | null }) =>
  uploaderId === me.id || me.party === "client" || me.party === "agency";

/** A message that held nothing else shows as removed, and is no longer news. */
async function closeIfEmpty(ctx: Ctx, commentId: string) {
  const closed = await ctx.db
    .update(comments)
    .set({ removedAt: ctx.clock.now() })
    .where(and(eq(comments.id, commentId), not(isMessage)))
    .returning({ id: comments.id });
  const ids = closed.map(({ id }) => id);
  await ctx.db.delete(unreadComments).where(inArray(unreadComments.commentId, ids));
}

/** It goes from every task that shares it, since only that frees its room. */
export function removeFile(ctx: SharerCtx, id: string): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    const { thread, attachment } = await openAttachment(ctx, id, { forWriting: true });
    if (!mayRemoveFile(thread.me, attachment)) {
      throw new DomainError("CONFLICT", "You can remove only the files that you added.");
    }
    const isCopy = and(belongsTo(thread), eq(attachments.fileId, attachment.fileId));
    const wasShared = (await ctx.db.$count(attachments, and(isCopy, isSharedAttachment))) > 0;
    const messages = await ctx.db
      .select({ id: comments.id })
      .from(attachments)
      .innerJoin(comments, eq(comments.id, attachments.commentId))
      .where(and(isCopy, eq(comments.kind, "message")));

    await ctx.db.delete(attachments).where(isCopy);
    for (const message of messages) await closeIfEmpty(ctx, message.id);
    // The client portal loads whichever page is open again, so one touch serves every task.
    if (wasShared) await touchThread(ctx, thread);
    if (attachment.uploaderId !== thread.me.id) {
      await audit(ctx, { action: "file.removed", subjectId: thread.id });
    }
  });
}

/** The tasks that are still to come go without it, and those already added keep it. */
export function removeFromRepeat(ctx: SharerCtx, id: string): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    const { thread, attachment } = await openAttachment(ctx, id, { forWriting: true });
    if (!attachment.repeatId) throw new DomainError("NOT_FOUND", "File not found");
    await ctx.db.delete(attachments).where(eq(attachments.id, id));
    await touchThread(ctx, thread);
  });
}
