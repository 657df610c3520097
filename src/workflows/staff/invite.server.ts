import { eq } from "drizzle-orm";
import {
  issueInvitation,
  mailAdminInvitation,
  openAccount,
} from "~/features/accounts/index.server";
import { sendInvitation } from "~/features/assistants/roster/invite-assistant.server";
import { users } from "~/features/accounts/tables.server";
import { assistants } from "~/features/assistants/tables.server";
import { currentMailServer } from "~/features/settings/index.server";
import type { StaffCtx } from "~/platform/context.server";
import { foundRow } from "~/platform/db/rows.server";
import { inTransaction } from "~/platform/db/transaction.server";

/** Mails her a fresh link, and gives it back too, for an owner who must hand it over herself. */
export function inviteAgain(
  ctx: StaffCtx,
  userId: string,
): Promise<{ url: string; isMailed: boolean }> {
  return inTransaction(ctx, async (ctx) => {
    const { role, assistantId } = foundRow(
      await ctx.db
        .select({ role: users.role, assistantId: assistants.id })
        .from(users)
        .leftJoin(assistants, eq(assistants.userId, users.id))
        .where(eq(users.id, userId)),
      "Person not found",
    );
    if (role === "va" && assistantId) return sendInvitation(ctx, assistantId);

    const link = await issueInvitation(ctx, userId);
    await mailAdminInvitation(ctx, userId, link);
    return { url: link.url, isMailed: (await currentMailServer(ctx)) !== null };
  });
}

export function inviteAdmin(ctx: StaffCtx, person: { name: string; email: string }) {
  return inTransaction(ctx, async (ctx) => {
    const { userId } = await openAccount(ctx, person, "admin");
    return { userId, ...(await inviteAgain(ctx, userId)) };
  });
}
