import { hashPassword } from "better-auth/crypto";
import { audit } from "~/platform/audit.server";
import type { StaffCtx } from "~/platform/context.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { mailSecurityNotice } from "./emails.server";
import { confirmPassword, refuseCommonPassword, storePassword } from "./passwords.server";
import { renameAccount } from "./roles.server";
import { endSessions } from "./sessions.server";

export function renameMe(ctx: StaffCtx, name: string): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    await renameAccount(ctx, ctx.actor.userId, name);
    if (name === ctx.actor.name) return;
    // The log shows today's names, so it must also show that one was changed.
    await audit(ctx, { action: "account.renamed", details: { from: ctx.actor.name } });
  });
}

type PasswordChange = { password: string; newPassword: string };

/** She stays signed in here, and nowhere else. */
export async function changePassword(ctx: StaffCtx, { password, newPassword }: PasswordChange) {
  const { userId, sessionId } = ctx.actor;
  await confirmPassword(ctx, password);
  await refuseCommonPassword(ctx, newPassword, "newPassword");
  const passwordHash = await hashPassword(newPassword);

  await inTransaction(ctx, async (ctx) => {
    await storePassword(ctx, userId, passwordHash);
    await endSessions(ctx, userId, { except: sessionId });
    await audit(ctx, { action: "account.password_changed" });
    await mailSecurityNotice(ctx, userId, "Your password was changed");
  });
}
