import { eq } from "drizzle-orm";
import type { Ctx } from "~/platform/context.server";
import { foundRow, onlyRow } from "~/platform/db/rows.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { addMs } from "~/platform/time/durations";
import { type Attribution, sourceOf } from "./attribution";
import { touchClient } from "./lock-clients.server";
import { logActivity } from "./log-activity.server";
import { type EnquiryKind, REPLY_WITHIN_MS } from "./model";
import { returnToList } from "./record/archive-clients.server";
import { enquiries } from "./tables.server";

type Enquiry = { clientId: string; kind: EnquiryKind; attribution: Attribution | null };

/** Starts the reply clock. An archived client who writes again comes back to the list. */
export function openEnquiry(ctx: Ctx, enquiry: Enquiry) {
  const receivedAt = ctx.clock.now();
  return inTransaction(ctx, async (ctx) => {
    await returnToList(ctx, enquiry.clientId);
    return onlyRow(
      await ctx.db
        .insert(enquiries)
        .values({
          ...enquiry,
          source: sourceOf(enquiry.attribution),
          receivedAt,
          replyDueAt: addMs(receivedAt, REPLY_WITHIN_MS),
        })
        .returning(),
    );
  });
}

/** Stops the reply clock, or undoes that. `at` is for a reply that is recorded afterwards. */
export function setReplied(
  ctx: Ctx,
  enquiryId: string,
  isReplied: boolean,
  at: Date = ctx.clock.now(),
): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    const thisOne = eq(enquiries.id, enquiryId);
    const { clientId, kind, receivedAt, repliedAt } = foundRow(
      await ctx.db.select().from(enquiries).where(thisOne).for("update"),
      "Inquiry not found",
    );
    if (isReplied === (repliedAt !== null)) return;

    const stoppedAt = at > receivedAt ? at : receivedAt;
    await touchClient(ctx, clientId);
    await ctx.db
      .update(enquiries)
      .set({ repliedAt: isReplied ? stoppedAt : null })
      .where(thisOne);
    await logActivity(ctx, {
      clientId,
      type: isReplied ? "email" : "other",
      description: isReplied ? `Replied to the ${kind}` : `Marked the ${kind} as awaiting a reply`,
    });
  });
}
