import { eq } from "drizzle-orm";
import { users } from "~/features/accounts/tables.server";
import { mailSender } from "~/features/settings/index.server";
import type { Ctx } from "~/platform/context.server";
import { foundRow, onlyRow, violatesConstraint } from "~/platform/db/rows.server";
import { DomainError } from "~/platform/errors";
import { randomToken } from "~/platform/secrets.server";
import { lockHosts } from "../availability/hosts.server";
import { slotTaken } from "../availability/offered-slots.server";
import { calls } from "../tables.server";
import type { Call } from "./invitation.server";
import { firstReminderAfter } from "./reminders.server";

export type CallDetails = Omit<typeof calls.$inferInsert, "token" | "organizerEmail" | "bookedAt">;

/** Turns the database's two named refusals into ours, and lets every other failure through. */
export function explainClash(error: unknown): never {
  if (violatesConstraint(error, "calls_no_overlap_per_host")) throw slotTaken();
  if (violatesConstraint(error, "calls_one_per_guest_and_time")) {
    throw new DomainError(
      "SLOT_TAKEN",
      "This email address already has a call booked at that time.",
    );
  }
  throw error;
}

/** The call, which nobody else can book over or change until the transaction ends. */
export async function lockCall(ctx: Ctx, callId: string): Promise<Call> {
  await lockHosts(ctx);
  return foundRow(await ctx.db.select().from(calls).where(eq(calls.id, callId)), "Call not found");
}

/**
 * A calendar ignores an invitation that its own user organized. Any member of staff may come to
 * attend the call, and its organizer can never change, so it is none of their addresses.
 */
async function organizerFor(ctx: Ctx, guestEmail: string): Promise<string> {
  const { address } = await mailSender(ctx);
  const sender = address.toLowerCase();
  const mayAttend =
    sender === guestEmail || (await ctx.db.$count(users, eq(users.email, sender))) > 0;
  return mayAttend ? `calendar@${new URL(ctx.config.publicUrl).hostname}` : address;
}

export async function reserveCall(ctx: Ctx, details: CallDetails): Promise<Call> {
  const organizerEmail = await organizerFor(ctx, details.guestEmail);
  const bookedAt = ctx.clock.now();
  const nextReminderAt = firstReminderAfter(bookedAt, details.startsAt);
  return onlyRow(
    await ctx.db
      .insert(calls)
      .values({ ...details, token: randomToken(), organizerEmail, bookedAt, nextReminderAt })
      .returning()
      .catch(explainClash),
  );
}
