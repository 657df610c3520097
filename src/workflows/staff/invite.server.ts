import {
  getRole,
  issueInvitation,
  mailAdminInvitation,
  openAccount,
} from "~/features/accounts/index.server";
import { listAssistantRecords, sendInvitation } from "~/features/assistants/index.server";
import { currentMailServer } from "~/features/settings/index.server";
import type { StaffCtx } from "~/platform/context.server";
import { inTransaction } from "~/platform/db/transaction.server";

/** Emails a fresh link, and returns it too, for an owner who must hand it over personally. */
export function inviteAgain(
  ctx: StaffCtx,
  userId: string,
): Promise<{ url: string; isMailed: boolean }> {
  return inTransaction(ctx, async (ctx) => {
    const role = await getRole(ctx, userId);
    const [record] = await listAssistantRecords(ctx, userId);
    if (role === "va" && record) return sendInvitation(ctx, record.id);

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
