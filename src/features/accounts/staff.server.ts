import { eq, or, sql } from "drizzle-orm";
import type { Ctx } from "~/platform/context.server";
import { foundRow } from "~/platform/db/rows.server";
import { isRole } from "./model";
import { hasPassword } from "./scopes.server";
import { invitations, users } from "./tables.server";
import { hasSecondStep } from "./two-step/policy.server";

/** Of two admins who remove each other at once, the second waits here and then sees the first's work. */
export function lockAdminsAnd(ctx: Ctx, userId: string) {
  return ctx.db
    .select({ id: users.id, role: users.role, hasPassword })
    .from(users)
    .where(or(eq(users.role, "admin"), eq(users.id, userId)))
    .orderBy(users.id)
    .for("no key update");
}

/** Those with a role come first, by name. */
export async function listAccounts(ctx: Ctx) {
  const people = await ctx.db
    .select({
      id: users.id,
      name: users.name,
      email: users.email,
      role: users.role,
      hasPassword,
      hasSecondStep,
      invitedUntil: invitations.expiresAt,
    })
    .from(users)
    .leftJoin(invitations, eq(invitations.userId, users.id))
    .orderBy(sql`${users.role} is null`, users.name, users.id);
  return people.map((person) => ({ ...person, role: isRole(person.role) ? person.role : null }));
}

export async function getRole(ctx: Ctx, userId: string) {
  const found = await ctx.db.select({ role: users.role }).from(users).where(eq(users.id, userId));
  return foundRow(found, "Person not found").role;
}
