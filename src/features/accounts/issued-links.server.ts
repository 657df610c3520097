// Whoever issues an invitation or a recovery link is shown it, and could open the colleague's
// account with it later. The audit log is the record of who issued which.
import { and, eq, gt, inArray } from "drizzle-orm";
import type { Ctx } from "~/platform/context.server";
import { may } from "~/platform/permissions";
import { auditEntries } from "~/platform/tables.server";
import { addMs } from "~/platform/time/durations";
import { holderOf, type Position } from "./access-levels";
import { INVITATION_LIFE_MS, RECOVERY_LIFE_MS } from "./model";
import { isAdmin } from "./scopes.server";
import { invitations, recoveryLinks, users } from "./tables.server";

async function subjectsOf(ctx: Ctx, issuerId: string, action: string, lifeMs: number) {
  const entries = await ctx.db
    .selectDistinct({ id: auditEntries.subjectId })
    .from(auditEntries)
    .where(
      and(
        eq(auditEntries.actorId, issuerId),
        eq(auditEntries.action, action),
        gt(auditEntries.createdAt, addMs(ctx.clock.now(), -lifeMs)),
      ),
    );
  return entries.flatMap(({ id }) => id ?? []);
}

/** The open invitations that this person sent, and could not have sent in the given position. */
export async function listInvitationsBeyond(ctx: Ctx, issuerId: string, position: Position) {
  const holder = holderOf(position);
  if (may(holder, "administration")) return [];
  const invitedIds = await subjectsOf(ctx, issuerId, "account.invited", INVITATION_LIFE_MS);
  return ctx.db
    .select({ id: users.id, name: users.name })
    .from(invitations)
    .innerJoin(users, eq(users.id, invitations.userId))
    .where(
      and(
        inArray(users.id, invitedIds),
        gt(invitations.expiresAt, ctx.clock.now()),
        may(holder, "assistants") ? isAdmin : undefined,
      ),
    )
    .orderBy(users.name);
}

/** An invitation is left as expired, so that the Staff page shows who needs a new one. */
export async function voidLinksIssuedBy(ctx: Ctx, issuerId: string, position: Position) {
  if (may(holderOf(position), "administration")) return;
  const invitedIds = (await listInvitationsBeyond(ctx, issuerId, position)).map(({ id }) => id);
  await ctx.db
    .update(invitations)
    .set({ expiresAt: ctx.clock.now() })
    .where(inArray(invitations.userId, invitedIds));

  const action = "account.recovery_link_issued";
  const recoveringIds = await subjectsOf(ctx, issuerId, action, RECOVERY_LIFE_MS);
  await ctx.db.delete(recoveryLinks).where(inArray(recoveryLinks.userId, recoveringIds));
}
