import { eq } from "drizzle-orm";
import { href } from "react-router";
import { currentMailServer, getAgency } from "~/features/settings/index.server";
import { audit } from "~/platform/audit.server";
import type { Ctx, StaffCtx } from "~/platform/context.server";
import { foundRow, onlyRow, violatesConstraint } from "~/platform/db/rows.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { badInput, DomainError } from "~/platform/errors";
import { queueMail } from "~/platform/mail/outbox.server";
import { spendAttempt } from "~/platform/rate-limit.server";
import { hashToken, randomToken } from "~/platform/secrets.server";
import { addMs, DAY_MS, HOUR_MS } from "~/platform/time/durations";
import { mailSecurityNotice } from "../emails.server";
import { confirmPassword, confirmPasswordOf } from "../passwords.server";
import { findAccountId } from "../staff.server";
import { emailChanges, recoveryLinks, users } from "../tables.server";
import { changedMail, confirmationMail } from "./emails.server";
import { dropEmailChange, emailChangeTopic, selectChangeByLink } from "./pending.server";

const SPENT = "This link has been used, canceled or replaced, or has expired.";

async function lockAccount(ctx: Ctx, userId: string) {
  return onlyRow(
    await ctx.db.select().from(users).where(eq(users.id, userId)).for("no key update"),
  );
}

type Request = { email: string; password: string };

/** Nothing changes until the link is used. A second request takes the place of the first. */
export async function requestEmailChange(ctx: StaffCtx, { email, password }: Request) {
  const { userId } = ctx.actor;
  if (!(await currentMailServer(ctx))) {
    throw new DomainError(
      "CONFLICT",
      "No email server is connected, so we can’t send the link that confirms a new address.",
    );
  }
  await confirmPassword(ctx, password);
  await spendAttempt(ctx, { key: ["email-change", userId], max: 5, windowMs: HOUR_MS });
  const holderId = await findAccountId(ctx, email);
  if (holderId === userId) throw badInput({ email: "You already sign in with this address" });
  if (holderId) throw badInput({ email: "This address belongs to another account" });

  await inTransaction(ctx, async (ctx) => {
    const { name } = await lockAccount(ctx, userId);
    const token = randomToken();
    const expiresAt = addMs(ctx.clock.now(), DAY_MS);
    await dropEmailChange(ctx, userId);
    await ctx.db
      .insert(emailChanges)
      .values({ userId, email, tokenHash: hashToken(token), expiresAt });

    const { name: agencyName } = await getAgency(ctx);
    const url = `${ctx.config.publicUrl}${href("/confirm-email")}?token=${token}`;
    await queueMail(ctx, {
      ...confirmationMail(agencyName, url),
      to: { name, address: email },
      topic: emailChangeTopic(userId),
      expiresAt,
      isConfidential: true,
      opensAccount: true,
    });
    await mailSecurityNotice(
      ctx,
      userId,
      "A change of your email address was requested",
      `Your ${agencyName} account will sign in with ${email} once that address is confirmed. Changing your password cancels the request.`,
    );
    await audit(ctx, { action: "account.email_change_requested", details: { to: email } });
  });
}

export function cancelEmailChange(ctx: StaffCtx): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    if (!(await dropEmailChange(ctx, ctx.actor.userId))) return;
    await audit(ctx, { action: "account.email_change_canceled" });
  });
}

/**
 * The link proves the mailbox, and the session or the password proves the person. With the link
 * alone, a mistyped address would hand the account to a stranger.
 */
export async function describeEmailLink(ctx: Ctx, token: string) {
  const [change] = await selectChangeByLink(ctx, token);
  return change
    ? { email: change.email, needsPassword: ctx.actor?.userId !== change.userId }
    : null;
}

function explainTakenAddress(error: unknown): never {
  if (!violatesConstraint(error, "users_email_unique")) throw error;
  throw new DomainError(
    "CONFLICT",
    "Another account has taken this address since you asked for it. Yours has not changed.",
  );
}

export async function confirmEmailChange(ctx: Ctx, token: string, password = ""): Promise<void> {
  const { userId } = foundRow(await selectChangeByLink(ctx, token), SPENT);
  if (ctx.actor?.userId !== userId) {
    if (!password) throw badInput({ password: "Enter your password" });
    await confirmPasswordOf(ctx, userId, password);
  }

  await inTransaction(ctx, async (ctx) => {
    const { name } = await lockAccount(ctx, userId);
    const { email, formerEmail } = foundRow(await selectChangeByLink(ctx, token), SPENT);
    await ctx.db
      .update(users)
      .set({ email })
      .where(eq(users.id, userId))
      .catch(explainTakenAddress);
    await dropEmailChange(ctx, userId);
    // Any recovery link went to the former address.
    await ctx.db.delete(recoveryLinks).where(eq(recoveryLinks.userId, userId));

    const details = { from: formerEmail, to: email };
    await audit(ctx, { action: "account.email_changed", actorId: userId, details });
    await queueMail(ctx, {
      ...changedMail({ agencyName: (await getAgency(ctx)).name, email }),
      to: { name, address: formerEmail },
      expiresAt: addMs(ctx.clock.now(), DAY_MS),
    });
  });
}
