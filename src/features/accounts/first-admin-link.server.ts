import { and, eq, gt } from "drizzle-orm";
import { href } from "react-router";
import type { Ctx } from "~/platform/context.server";
import { DomainError } from "~/platform/errors";
import { hashToken, randomToken } from "~/platform/secrets.server";
import { addMs, DAY_MS } from "~/platform/time/durations";
import { firstAdminLinks, users } from "./tables.server";

export async function hasAdmin(ctx: Ctx): Promise<boolean> {
  return (await ctx.db.$count(users, eq(users.role, "admin"))) > 0;
}

/** A link that creates the first admin, or null once there is one. */
export async function issueFirstAdminLink(ctx: Ctx): Promise<string | null> {
  if (await hasAdmin(ctx)) return null;
  const token = randomToken();
  await ctx.db
    .insert(firstAdminLinks)
    .values({ tokenHash: hashToken(token), expiresAt: addMs(ctx.clock.now(), DAY_MS) });
  return `${ctx.config.publicUrl}${href("/setup")}?token=${token}`;
}

export async function isFirstAdminLinkValid(ctx: Ctx, token: string): Promise<boolean> {
  const live = and(
    eq(firstAdminLinks.tokenHash, hashToken(token)),
    gt(firstAdminLinks.expiresAt, ctx.clock.now()),
  );
  return (await ctx.db.$count(firstAdminLinks, live)) > 0;
}

/** Removes every link, and gives what they were. Of two who race, the second finds none. */
export function revokeFirstAdminLinks(ctx: Ctx) {
  return ctx.db.delete(firstAdminLinks).returning();
}

/** Call it in the transaction that creates the admin: a refusal must bring the other links back. */
export async function spendFirstAdminLink(ctx: Ctx, token: string): Promise<void> {
  const links = await revokeFirstAdminLinks(ctx);
  const link = links.find(({ tokenHash }) => tokenHash === hashToken(token));
  if (!link || link.expiresAt <= ctx.clock.now()) {
    throw new DomainError("NOT_FOUND", "This link has been used or has expired.");
  }
}
