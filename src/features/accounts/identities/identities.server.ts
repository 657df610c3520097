import { and, eq } from "drizzle-orm";
import { audit } from "~/platform/audit.server";
import type { StaffCtx } from "~/platform/context.server";
import { foundRow } from "~/platform/db/rows.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { credentials } from "../tables.server";
import { PROVIDER_ID } from "./model";

const isMine = (ctx: StaffCtx) =>
  and(eq(credentials.userId, ctx.actor.userId), eq(credentials.providerId, PROVIDER_ID));

export function listMyIdentities(ctx: StaffCtx) {
  return ctx.db
    .select({ id: credentials.id, email: credentials.email, linkedAt: credentials.createdAt })
    .from(credentials)
    .where(isMine(ctx))
    .orderBy(credentials.createdAt);
}

/** The password is not an identity, so the user can still sign in after unlinking. */
export function unlinkIdentity(ctx: StaffCtx, id: string): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    foundRow(
      await ctx.db
        .delete(credentials)
        .where(and(isMine(ctx), eq(credentials.id, id)))
        .returning(),
      "This account has already been unlinked.",
    );
    await audit(ctx, { action: "account.identity_unlinked" });
  });
}
