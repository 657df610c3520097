import { createHmac } from "node:crypto";
import { and, count, eq, gt, min } from "drizzle-orm";
import type { Ctx } from "../context.server";
import { onlyRow } from "../db/rows.server";
import { mailHold, outbox } from "../tables.server";
import { addMs } from "../time/durations";
import { retryDelayMs } from "./model";
import type { MailServer } from "./smtp.server";

/** Tells one account's settings from another's, without keeping the password. */
function markOf(ctx: Ctx, { connection, from }: MailServer): string {
  const settings = JSON.stringify([connection, from.address]);
  return createHmac("sha256", ctx.secret).update(settings).digest("hex");
}

/** Locks the hold, if there is one. Changed settings are worth trying at once. */
export async function lockHold(ctx: Ctx, server: MailServer) {
  const [hold] = await ctx.db.select().from(mailHold).for("update");
  if (!hold) return null;
  const isDue = hold.retryAt <= ctx.clock.now() || hold.settingsMark !== markOf(ctx, server);
  return { ...hold, isDue };
}

/** Keeps other sweeps from trying the account until then. */
export async function reserveAttempt(ctx: Ctx, server: MailServer, until: Date): Promise<void> {
  await ctx.db.update(mailHold).set({ retryAt: until, settingsMark: markOf(ctx, server) });
}

/** Begins or lengthens the hold, and gives the time of the next attempt. */
export async function holdMail(ctx: Ctx, server: MailServer, reason: string): Promise<Date> {
  const now = ctx.clock.now();
  const failures = ((await lockHold(ctx, server))?.failures ?? 0) + 1;
  const retryAt = addMs(now, retryDelayMs(failures));
  const set = { reason, failures, retryAt, settingsMark: markOf(ctx, server) };
  await ctx.db
    .insert(mailHold)
    .values({ ...set, since: now })
    .onConflictDoUpdate({ target: mailHold.id, set });
  return retryAt;
}

/** Ends the hold, and says how many mails went out of date during it. */
export async function liftHold(ctx: Ctx): Promise<number> {
  const [hold] = await ctx.db.delete(mailHold).returning();
  if (!hold) return 0;
  return ctx.db.$count(outbox, and(eq(outbox.status, "expired"), gt(outbox.expiresAt, hold.since)));
}

/** Lets the next sweep try the account, because someone asked or has seen it work. */
export async function hastenHold(ctx: Ctx): Promise<void> {
  await ctx.db.update(mailHold).set({ retryAt: ctx.clock.now() });
}

/** The hold as the owner is told of it. One that keeps no mail waiting is no news. */
export async function getHold(ctx: Ctx) {
  const [hold] = await ctx.db
    .select({ reason: mailHold.reason, retryAt: mailHold.retryAt })
    .from(mailHold);
  if (!hold) return null;
  const { waiting, oldestAt } = onlyRow(
    await ctx.db
      .select({ waiting: count(), oldestAt: min(outbox.createdAt) })
      .from(outbox)
      .where(and(eq(outbox.status, "waiting"), gt(outbox.expiresAt, ctx.clock.now()))),
  );
  return oldestAt && { ...hold, waiting, oldestAt };
}
