import { randomUUID } from "node:crypto";
import { and, eq, isNotNull, lte, or, sql } from "drizzle-orm";
import type { Ctx } from "~/platform/context.server";
import { insertRow } from "~/platform/db/insert-row.server";
import { foundRow } from "~/platform/db/rows.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { addMs } from "~/platform/time/durations";
import { type Attribution, sourceOf } from "./attribution";
import { noteContact, refreshLastContact } from "./last-contact.server";
import { lockClients, touchClient } from "./lock-clients.server";
import { logActivity } from "./log-activity.server";
import { type EnquiryKind, REPLY_WITHIN_MS } from "./model";
import { returnToList } from "./record/archive-clients.server";
import { awaitsReply } from "./scopes.server";
import { enquiries } from "./tables.server";

type Enquiry = { clientId: string; kind: EnquiryKind; attribution: Attribution | null };

/** The caller has noted the contact on the client's record. */
export async function startReplyClock(ctx: Ctx, enquiry: Enquiry, receivedAt: Date) {
  const opened = {
    ...enquiry,
    id: randomUUID(),
    source: sourceOf(enquiry.attribution),
    receivedAt,
    replyDueAt: addMs(receivedAt, REPLY_WITHIN_MS),
  };
  await insertRow(ctx, enquiries, opened);
  return opened;
}

/** Starts the reply clock. An archived client who writes again comes back to the list. */
export function openEnquiry(ctx: Ctx, enquiry: Enquiry) {
  const receivedAt = ctx.clock.now();
  return inTransaction(ctx, async (ctx) => {
    await returnToList(ctx, enquiry.clientId);
    await noteContact(ctx, enquiry.clientId, receivedAt);
    return startReplyClock(ctx, enquiry, receivedAt);
  });
}

/** Stops the reply clock, or undoes that. False if it was so already. */
export function setReplied(ctx: Ctx, enquiryId: string, isReplied: boolean): Promise<boolean> {
  return inTransaction(ctx, async (ctx) => {
    const thisOne = eq(enquiries.id, enquiryId);
    const read = async () =>
      foundRow(await ctx.db.select().from(enquiries).where(thisOne), "Inquiry not found");
    // A mail that answers it locks the client first, so this must too.
    await lockClients(ctx, [(await read()).clientId]);
    const { clientId, kind, repliedAt } = await read();
    if (isReplied === (repliedAt !== null)) return false;

    await touchClient(ctx, clientId);
    await ctx.db
      .update(enquiries)
      .set({ repliedAt: isReplied ? ctx.clock.now() : null, settledByCallId: null })
      .where(thisOne);
    await refreshLastContact(ctx, clientId);
    await logActivity(ctx, {
      clientId,
      type: isReplied ? "email" : "other",
      description: isReplied ? `Replied to the ${kind}` : `Marked the ${kind} as awaiting a reply`,
    });
    return true;
  });
}

/** A mail from staff answers every form that the client had sent when it was written. It gives their ids. */
export async function settleByMail(
  ctx: Ctx,
  clientId: string,
  { writtenAt, sentAt }: { writtenAt: Date; sentAt: Date },
): Promise<string[]> {
  const settled = await ctx.db
    .update(enquiries)
    .set({
      repliedAt: sql`least(${enquiries.repliedAt}, ${sentAt.toISOString()}::timestamptz)`,
      settledByCallId: null,
    })
    .where(
      and(
        eq(enquiries.clientId, clientId),
        // A call that stood in for the reply may yet turn out not to have been held.
        or(awaitsReply, isNotNull(enquiries.settledByCallId)),
        lte(enquiries.receivedAt, writtenAt),
      ),
    )
    .returning({ id: enquiries.id });
  return settled.map(({ id }) => id);
}

type HeldCall = { id: string; clientId: string; assessmentId: string | null };

/** A held call answers its own booking form, and every other that the client sent before it. */
export async function settleByCall(ctx: Ctx, call: HeldCall, heldAt: Date): Promise<void> {
  const isItsForm = call.assessmentId ? eq(enquiries.id, call.assessmentId) : undefined;
  await ctx.db
    .update(enquiries)
    .set({
      repliedAt: sql`greatest(${enquiries.receivedAt}, ${heldAt.toISOString()}::timestamptz)`,
      settledByCallId: call.id,
    })
    .where(
      and(
        eq(enquiries.clientId, call.clientId),
        eq(enquiries.kind, "assessment"),
        awaitsReply,
        or(isItsForm, lte(enquiries.receivedAt, heldAt)),
      ),
    );
}

/** The call was not held after all, so the replies that it stood in for are owed again. */
export async function unsettleByCall(ctx: Ctx, call: HeldCall): Promise<void> {
  await ctx.db
    .update(enquiries)
    .set({ repliedAt: null, settledByCallId: null })
    .where(and(eq(enquiries.clientId, call.clientId), eq(enquiries.settledByCallId, call.id)));
}
