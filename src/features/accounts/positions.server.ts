import { and, eq, or } from "drizzle-orm";
import { audit } from "~/platform/audit.server";
import type { Ctx } from "~/platform/context.server";
import { foundRow } from "~/platform/db/rows.server";
import { DomainError } from "~/platform/errors";
import { may } from "~/platform/permissions";
import { type AccessLevel, holderOf, type Position } from "./access-levels";
import { voidLinksIssuedBy } from "./issued-links.server";
import { withdrawAccess } from "./roles.server";
import { hasPassword, isAdmin } from "./scopes.server";
import { users } from "./tables.server";

function positionOf({ role, accessLevel }: { role: string | null; accessLevel: AccessLevel }) {
  const position: Position =
    role === "admin" ? { role, accessLevel } : { role: role === "va" ? role : null };
  return position;
}

export async function getPosition(ctx: Ctx, userId: string): Promise<Position> {
  const found = await ctx.db.select().from(users).where(eq(users.id, userId));
  return positionOf(foundRow(found, "Person not found"));
}

/** Of two admins who remove each other at once, the second waits here and then sees the first's work. */
export async function lockPosition(ctx: Ctx, userId: string): Promise<Position> {
  await ctx.db
    .select({ id: users.id })
    .from(users)
    .where(or(isAdmin, eq(users.id, userId)))
    .orderBy(users.id)
    .for("no key update");
  return getPosition(ctx, userId);
}

/** Someone who is only invited cannot sign in yet, and so does not count. Lock the position first. */
export async function requireOtherFullAdmin(ctx: Ctx, userId: string): Promise<void> {
  const joined = await ctx.db.select().from(users).where(and(isAdmin, hasPassword));
  if (joined.some(({ id, accessLevel }) => id !== userId && accessLevel === "full")) return;
  throw new DomainError(
    "CONFLICT",
    "There must be at least one admin with full access. Give it to another admin first. Someone who is only invited doesn’t count yet.",
  );
}

const levelOf = (position: Position) => (position.role === "admin" ? position.accessLevel : null);

export const isSamePosition = (one: Position, other: Position) =>
  one.role === other.role && levelOf(one) === levelOf(other);

export const losesFullAccess = (from: Position, to: Position) =>
  may(holderOf(from), "administration") && !may(holderOf(to), "administration");

function describeChange(from: Position, to: Position) {
  if (from.role === to.role) {
    return { event: "access_level_changed", details: { from: levelOf(from), to: levelOf(to) } };
  }
  const details = { from: from.role, to: to.role, accessLevel: levelOf(to) ?? undefined };
  if (!to.role) return { event: "deactivated", details };
  return { event: from.role ? "role_changed" : "reactivated", details };
}

/**
 * A new role ends whatever was issued to the person in the old one. A new access level ends
 * nothing of the kind, because sessions and API keys look the level up on every request.
 */
export async function savePosition(ctx: Ctx, userId: string, from: Position, to: Position) {
  await ctx.db.update(users).set(to).where(eq(users.id, userId));
  if (from.role !== to.role) await withdrawAccess(ctx, userId);
  await voidLinksIssuedBy(ctx, userId, to);
  const { event, details } = describeChange(from, to);
  await audit(ctx, { action: `account.${event}`, subjectId: userId, details });
}
