import { eq } from "drizzle-orm";
import { issueRecoveryLink, resetSecondStep } from "~/features/accounts/index.server";
import { users } from "~/features/accounts/tables.server";
import { foundRow } from "~/platform/db/rows.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { toAddress } from "~/platform/text-rules";
import { withDatabase } from "./lifetime.server";

type ResetLinkOptions = { email: string; resetSecondStep?: boolean };

export async function resetLinkCommand(options: ResetLinkOptions): Promise<void> {
  const email = toAddress(options.email);
  const { url } = await withDatabase(
    "stop it and run this again, or have an admin create the link in Settings > Staff",
    (ctx) =>
      inTransaction(ctx, async (ctx) => {
        const { id } = foundRow(
          await ctx.db.select({ id: users.id }).from(users).where(eq(users.email, email)),
          `No account has the address ${email}.`,
        );
        if (options.resetSecondStep) await resetSecondStep(ctx, id);
        return issueRecoveryLink(ctx, id);
      }),
  );
  console.log(url);
}
