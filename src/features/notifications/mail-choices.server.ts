import { and, eq, sql } from "drizzle-orm";
import { isJoinedAdminWho } from "~/features/accounts/scopes.server";
import { users } from "~/features/accounts/tables.server";
import { currentMailServer } from "~/features/settings/index.server";
import type { Ctx, StaffCtx } from "~/platform/context.server";
import { takeTurn } from "~/platform/db/take-turn.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { applyEdit } from "~/platform/edits";
import type { Edit } from "~/platform/same-value";
import { mailChoicesFormValues } from "./form-values";
import { startingMailChoices } from "./model";
import { mailChoicesSchema } from "./schemas";
import { mailChoices } from "./tables.server";

export async function getMyMailChoices(ctx: StaffCtx) {
  const [saved] = await ctx.db
    .select({ kinds: mailChoices.kinds, wantsDigest: mailChoices.wantsDigest })
    .from(mailChoices)
    .where(eq(mailChoices.userId, ctx.actor.userId));
  return { ...(saved ?? startingMailChoices), canMail: (await currentMailServer(ctx)) !== null };
}

export function saveMyMailChoices(ctx: StaffCtx, edit: Edit): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    await takeTurn(ctx, `mail choices of ${ctx.actor.userId}`);
    const saved = mailChoicesFormValues(await getMyMailChoices(ctx));
    const choices = applyEdit(mailChoicesSchema, saved, edit);
    await ctx.db
      .insert(mailChoices)
      .values({ ...choices, userId: ctx.actor.userId })
      .onConflictDoUpdate({ target: mailChoices.userId, set: choices });
  });
}

/** The admins who want the morning digest. An unanswered invitation may be to a wrong address. */
export function digestRecipients(ctx: Ctx) {
  const wantsIt = sql`coalesce(${mailChoices.wantsDigest}, ${startingMailChoices.wantsDigest})`;
  return ctx.db
    .select({ userId: users.id, name: users.name, email: users.email })
    .from(users)
    .leftJoin(mailChoices, eq(mailChoices.userId, users.id))
    .where(and(isJoinedAdminWho("office"), wantsIt))
    .orderBy(users.email);
}
