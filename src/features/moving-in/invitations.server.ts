import { and, asc, eq, notExists } from "drizzle-orm";
import { hasAssistantRole } from "~/features/accounts/scopes.server";
import { credentials, invitations, users } from "~/features/accounts/tables.server";
import { sendInvitation } from "~/features/assistants/index.server";
import { assistants } from "~/features/assistants/tables.server";
import { currentMailServer } from "~/features/settings/index.server";
import type { Ctx } from "~/platform/context.server";
import { isAnyOf } from "~/platform/db/bulk.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { DomainError } from "~/platform/errors";

/** Those who have an account and have never been given a way into it. */
export function listUninvited(ctx: Ctx) {
  const hasNo = (table: typeof credentials | typeof invitations) =>
    notExists(ctx.db.select().from(table).where(eq(table.userId, users.id)));
  return ctx.db
    .select({ id: assistants.id, name: users.name, email: users.email })
    .from(assistants)
    .innerJoin(users, eq(users.id, assistants.userId))
    .where(and(hasAssistantRole, hasNo(credentials), hasNo(invitations)))
    .orderBy(asc(users.name), asc(users.email));
}

/** Anyone who has been invited meanwhile is passed over, so that a second click mails no one twice. */
export function invite(ctx: Ctx, ids: string[]) {
  return inTransaction(ctx, async (ctx) => {
    if (!(await currentMailServer(ctx))) {
      throw new DomainError(
        "CONFLICT",
        "Connect an email server in Settings > Email first, or copy each person’s link from their record.",
      );
    }
    await ctx.db
      .select({ id: assistants.id })
      .from(assistants)
      .where(isAnyOf(assistants.id, ids))
      .orderBy(assistants.id)
      .for("no key update");
    const chosen = (await listUninvited(ctx)).filter(({ id }) => ids.includes(id));
    for (const { id } of chosen) await sendInvitation(ctx, id);
    return { invited: chosen.length };
  });
}
