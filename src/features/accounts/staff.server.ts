import { eq, sql } from "drizzle-orm";
import type { Ctx } from "~/platform/context.server";
import { foundRow } from "~/platform/db/rows.server";
import type { Permission } from "~/platform/permissions";
import { isRole } from "./model";
import { hasPassword, isJoinedAdminWho } from "./scopes.server";
import { invitations, users } from "./tables.server";
import { hasSecondStep } from "./two-step/policy.server";

/** Those with a role come first, by name. */
export async function listAccounts(ctx: Ctx) {
  const people = await ctx.db
    .select({
      id: users.id,
      name: users.name,
      email: users.email,
      role: users.role,
      accessLevel: users.accessLevel,
      hasPassword,
      hasSecondStep,
      invitedUntil: invitations.expiresAt,
    })
    .from(users)
    .leftJoin(invitations, eq(invitations.userId, users.id))
    .orderBy(sql`${users.role} is null`, users.name, users.id);
  return people.map((person) => ({ ...person, role: isRole(person.role) ? person.role : null }));
}

/** The admins who can sign in and hold this permission, by name. */
export function listAdminsWho(ctx: Ctx, permission: Permission) {
  return ctx.db
    .select({ id: users.id, name: users.name })
    .from(users)
    .where(isJoinedAdminWho(permission))
    .orderBy(users.name, users.id);
}

export async function findAccountId(ctx: Ctx, email: string): Promise<string | undefined> {
  const [found] = await ctx.db.select({ id: users.id }).from(users).where(eq(users.email, email));
  return found?.id;
}

export async function getName(ctx: Ctx, userId: string): Promise<string> {
  const found = await ctx.db.select({ name: users.name }).from(users).where(eq(users.id, userId));
  return foundRow(found, "Person not found").name;
}
