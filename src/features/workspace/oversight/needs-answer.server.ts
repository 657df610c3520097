import { and, asc, eq, gt, sql } from "drizzle-orm";
import type { StaffCtx } from "~/platform/context.server";
import { foundRow } from "~/platform/db/rows.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { isAnswer, isAskingMessage } from "../scopes.server";
import { comments } from "../tables.server";
import { openThread } from "../threads/open-thread.server";
import { touchThread } from "../threads/write-comment.server";

type Verdict = { threadId: string; id: string; needsAnswer: boolean };

/** `id` is the last message that the admin saw. One that has come since still waits for its answer. */
export function setNeedsAnswer(ctx: StaffCtx, { threadId, id, needsAnswer }: Verdict) {
  return inTransaction(ctx, async (ctx) => {
    const thread = await openThread(ctx, threadId, { forWriting: true });
    const inThread = eq(comments.threadId, thread.id);
    const seen = foundRow(
      await ctx.db
        .select()
        .from(comments)
        .where(and(inThread, eq(comments.id, id))),
      "Message not found",
    );
    const lastAnswer = sql`(select coalesce(max(${comments.position}), 0) from ${comments}
      where ${inThread} and ${isAnswer})`;
    const [first] = await ctx.db
      .select({ createdAt: comments.createdAt })
      .from(comments)
      .where(
        and(
          ...[inThread, isAskingMessage, gt(comments.position, lastAnswer)],
          needsAnswer ? undefined : gt(comments.position, seen.position),
        ),
      )
      .orderBy(asc(comments.position))
      .limit(1);
    await touchThread(ctx, thread, null);
    if (first) await touchThread(ctx, thread, first.createdAt);
  });
}
