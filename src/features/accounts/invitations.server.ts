import { hashPassword } from "better-auth/crypto";
import { and, eq, gt, inArray, not } from "drizzle-orm";
import { href } from "react-router";
import { requirePermission } from "~/platform/api/procedures.server";
import { audit } from "~/platform/audit.server";
import type { Ctx } from "~/platform/context.server";
import { foundRow } from "~/platform/db/rows.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { DomainError } from "~/platform/errors";
import { hashToken, randomToken } from "~/platform/secrets.server";
import { addMs } from "~/platform/time/durations";
import { INVITATION_LIFE_MS } from "./model";
import { refuseCommonPassword, storePassword } from "./passwords.server";
import { hasPassword, isAdmin } from "./scopes.server";
import { invitations, users } from "./tables.server";

/** A link only ever sets a first password, so it cannot be used to take over an account. */
const awaitsPassword = and(inArray(users.role, ["admin", "va"]), not(hasPassword));

/** Issues a link where the invited person chooses a password. Any earlier link stops working. */
export async function issueInvitation(ctx: Ctx, userId: string) {
  if ((await ctx.db.$count(users, and(eq(users.id, userId), awaitsPassword))) === 0) {
    throw new DomainError(
      "CONFLICT",
      "This person already has a password or has been deactivated.",
    );
  }
  // An assistant who became an admin keeps an assistant record, from which a link can be asked for.
  if (ctx.actor && (await ctx.db.$count(users, and(eq(users.id, userId), isAdmin))) > 0) {
    requirePermission(ctx, "administration");
  }
  const token = randomToken();
  const link = {
    tokenHash: hashToken(token),
    expiresAt: addMs(ctx.clock.now(), INVITATION_LIFE_MS),
  };
  await ctx.db
    .insert(invitations)
    .values({ userId, ...link })
    .onConflictDoUpdate({ target: invitations.userId, set: link });
  await audit(ctx, { action: "account.invited", subjectId: userId });
  return {
    url: `${ctx.config.publicUrl}${href("/invitation")}?token=${token}`,
    expiresAt: link.expiresAt,
  };
}

function selectInvited(ctx: Ctx, token: string) {
  return ctx.db
    .select({ id: users.id, name: users.name, email: users.email })
    .from(invitations)
    .innerJoin(users, eq(users.id, invitations.userId))
    .where(
      and(
        eq(invitations.tokenHash, hashToken(token)),
        gt(invitations.expiresAt, ctx.clock.now()),
        awaitsPassword,
      ),
    );
}

/** Whom the link is for, or null. Looking does not spend it, so a mail scanner cannot. */
export async function findInvited(ctx: Ctx, token: string) {
  const [invited] = await selectInvited(ctx, token);
  return invited ? { name: invited.name, email: invited.email } : null;
}

export async function acceptInvitation(ctx: Ctx, token: string, password: string): Promise<void> {
  const spent = "This link has been used or has expired.";
  foundRow(await selectInvited(ctx, token), spent);
  await refuseCommonPassword(ctx, password, "password");
  const passwordHash = await hashPassword(password);

  await inTransaction(ctx, async (ctx) => {
    const { id } = foundRow(await selectInvited(ctx, token).for("update"), spent);
    await ctx.db.delete(invitations).where(eq(invitations.userId, id));
    await storePassword(ctx, id, passwordHash);
    await audit(ctx, { action: "account.invitation_accepted", actorId: id });
  });
}
