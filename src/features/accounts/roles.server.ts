import { and, eq, isNull } from "drizzle-orm";
import { audit } from "~/platform/audit.server";
import type { Ctx } from "~/platform/context.server";
import { onlyRow } from "~/platform/db/rows.server";
import { DomainError } from "~/platform/errors";
import type { Position } from "./access-levels";
import { revokeKeysOf } from "./api-keys/api-keys.server";
import { dropEmailChange } from "./email-change/pending.server";
import { isRole } from "./model";
import { endSessions } from "./sessions.server";
import { invitations, recoveryLinks, users } from "./tables.server";

type Person = { name: string; email: string };

const holders = { admin: "an admin", va: "one of your assistants" };

/** An account with no password yet. An address that has an account is refused, and left as it is. */
export async function openAccount(ctx: Ctx, { name, email }: Person, position: Position) {
  const now = ctx.clock.now();
  const [opened] = await ctx.db
    .insert(users)
    .values({ name, email, ...position, createdAt: now, updatedAt: now })
    .onConflictDoNothing()
    .returning({ userId: users.id });

  if (!opened) {
    const holder = onlyRow(
      await ctx.db.select({ role: users.role }).from(users).where(eq(users.email, email)),
    );
    const who = isRole(holder.role) ? holders[holder.role] : "someone who was deactivated";
    const problem = `This address already belongs to ${who}.`;
    throw new DomainError("CONFLICT", problem, { email: problem });
  }
  await audit(ctx, {
    action: "account.created",
    subjectId: opened.userId,
    details: position,
  });
  return opened;
}

export const openVaAccount = (ctx: Ctx, person: Person) => openAccount(ctx, person, { role: "va" });

export async function withdrawAccess(ctx: Ctx, userId: string) {
  await endSessions(ctx, userId);
  await ctx.db.delete(invitations).where(eq(invitations.userId, userId));
  await ctx.db.delete(recoveryLinks).where(eq(recoveryLinks.userId, userId));
  await dropEmailChange(ctx, userId);
  await revokeKeysOf(ctx, userId);
}

/** Ends her sessions and her invitation. An account that has become an admin's is left alone. */
export async function closeVaAccount(ctx: Ctx, userId: string): Promise<void> {
  const closed = await ctx.db
    .update(users)
    .set({ role: null })
    .where(and(eq(users.id, userId), eq(users.role, "va")))
    .returning({ id: users.id });
  if (closed.length > 0) await withdrawAccess(ctx, userId);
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
