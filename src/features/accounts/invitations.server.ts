import { and, eq, gt, notExists } from "drizzle-orm";
import { audit } from "~/platform/audit.server";
import type { Ctx } from "~/platform/context.server";
import { foundRow } from "~/platform/db/rows.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { DomainError } from "~/platform/errors";
import { hashToken, randomToken } from "~/platform/secrets.server";
import { addMs, DAY_MS } from "~/platform/time/durations";
import { saveAccount } from "./save-account.server";
import { credentials, invitations, users } from "./tables.server";

const INVITATION_LIFE_MS = 7 * DAY_MS;

/** A link only ever sets a VA's first password, so it cannot be used to take over an account. */
function awaitsPassword(ctx: Ctx) {
  const password = ctx.db.select().from(credentials).where(eq(credentials.userId, users.id));
  return and(eq(users.role, "va"), notExists(password));
}

/** A link at which she chooses her password. Any earlier one stops working. */
export async function issueInvitation(ctx: Ctx, userId: string) {
  if ((await ctx.db.$count(users, and(eq(users.id, userId), awaitsPassword(ctx)))) === 0) {
    throw new DomainError("CONFLICT", "She already has a password, or may not sign in.");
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
  return { url: `${ctx.config.publicUrl}/invitation?token=${token}`, expiresAt: link.expiresAt };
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
        awaitsPassword(ctx),
      ),
    );
}

/** Whom the link is for, or null. Looking does not spend it, so a mail scanner cannot. */
export async function findInvited(ctx: Ctx, token: string) {
  const [invited] = await selectInvited(ctx, token);
  return invited ? { name: invited.name, email: invited.email } : null;
}

export function acceptInvitation(ctx: Ctx, token: string, password: string): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    const { id, name, email } = foundRow(
      await selectInvited(ctx, token).for("update"),
      "This link has been used or has expired.",
    );
    await ctx.db.delete(invitations).where(eq(invitations.userId, id));
    await saveAccount(ctx, { name, email, password, role: "va" });
  });
}
