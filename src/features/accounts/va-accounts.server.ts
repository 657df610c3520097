import { and, eq, isNull } from "drizzle-orm";
import { audit } from "~/platform/audit.server";
import type { Ctx } from "~/platform/context.server";
import { onlyRow } from "~/platform/db/rows.server";
import { DomainError } from "~/platform/errors";
import { publish } from "~/platform/live.server";
import { invitations, sessions, users } from "./tables.server";

/** An account with no password yet. An address that has an account is refused, and left as it is. */
export async function openVaAccount(ctx: Ctx, { name, email }: { name: string; email: string }) {
  const now = ctx.clock.now();
  const [opened] = await ctx.db
    .insert(users)
    .values({ name, email, role: "va", createdAt: now, updatedAt: now })
    .onConflictDoNothing()
    .returning({ userId: users.id });

  if (!opened) {
    const { role } = onlyRow(
      await ctx.db.select({ role: users.role }).from(users).where(eq(users.email, email)),
    );
    const holder = role === "admin" ? "an admin" : "one of your assistants";
    const problem = `This address already belongs to ${holder}.`;
    throw new DomainError("CONFLICT", problem, { email: problem });
  }
  await audit(ctx, {
    action: "account.created",
    subjectId: opened.userId,
    details: { role: "va" },
  });
  return opened;
}

/** Ends her sessions and her invitation. An account that has become an admin's is left alone. */
export async function closeVaAccount(ctx: Ctx, userId: string): Promise<void> {
  const closed = await ctx.db
    .update(users)
    .set({ role: null })
    .where(and(eq(users.id, userId), eq(users.role, "va")))
    .returning({ id: users.id });
  if (closed.length === 0) return;

  await ctx.db.delete(sessions).where(eq(sessions.userId, userId));
  await ctx.db.delete(invitations).where(eq(invitations.userId, userId));
  // Her open tabs find on this event that the session has gone, and leave the portal.
  await publish(ctx, { topic: "session", userId });
}

export async function reopenVaAccount(ctx: Ctx, userId: string): Promise<void> {
  await ctx.db
    .update(users)
    .set({ role: "va" })
    .where(and(eq(users.id, userId), isNull(users.role)));
}

export async function renameAccount(ctx: Ctx, userId: string, name: string): Promise<void> {
  await ctx.db.update(users).set({ name }).where(eq(users.id, userId));
}
