import { and, eq, gt } from "drizzle-orm";
import type { Ctx } from "~/platform/context.server";
import { retireMail } from "~/platform/mail/outbox.server";
import { hashToken } from "~/platform/secrets.server";
import { isStaff } from "../scopes.server";
import { emailChanges, users } from "../tables.server";

export const emailChangeTopic = (userId: string) => `email-change:${userId}`;

/** An expired one is given too, so that the account page can say what became of it. */
export async function findEmailChange(ctx: Ctx, userId: string) {
  const [change] = await ctx.db
    .select({ email: emailChanges.email, expiresAt: emailChanges.expiresAt })
    .from(emailChanges)
    .where(eq(emailChanges.userId, userId));
  return change ?? null;
}

/** Looking does not spend the link, so a mail scanner cannot. */
export function selectChangeByLink(ctx: Ctx, token: string) {
  return ctx.db
    .select({ userId: users.id, formerEmail: users.email, email: emailChanges.email })
    .from(emailChanges)
    .innerJoin(users, eq(users.id, emailChanges.userId))
    .where(
      and(
        eq(emailChanges.tokenHash, hashToken(token)),
        gt(emailChanges.expiresAt, ctx.clock.now()),
        isStaff,
      ),
    );
}

/** The link stops working. Says whether there was one. */
export async function dropEmailChange(ctx: Ctx, userId: string): Promise<boolean> {
  const dropped = await ctx.db
    .delete(emailChanges)
    .where(eq(emailChanges.userId, userId))
    .returning();
  if (dropped.length > 0) await retireMail(ctx, emailChangeTopic(userId));
  return dropped.length > 0;
}
