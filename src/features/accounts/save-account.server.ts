import { hashPassword } from "better-auth/crypto";
import { eq } from "drizzle-orm";
import { audit } from "~/platform/audit.server";
import type { Ctx, Role } from "~/platform/context.server";
import { onlyRow } from "~/platform/db/rows.server";
import { inTransaction } from "~/platform/db/transaction.server";
import type { AccessLevel } from "./access-levels";
import { storePassword } from "./passwords.server";
import type { NewAccount } from "./schemas";
import { endSessions } from "./sessions.server";
import { users } from "./tables.server";

/**
 * Creates the account, or gives an existing address this name, role and password and ends its
 * sessions. It writes Better Auth's tables itself, so that it can be part of a transaction.
 */
export async function saveAccount(
  ctx: Ctx,
  account: NewAccount & { role: Role; accessLevel?: AccessLevel },
) {
  const { name, email, role, accessLevel } = account;
  const passwordHash = await hashPassword(account.password);
  const now = ctx.clock.now();

  return inTransaction(ctx, async (ctx) => {
    const isNew = (await ctx.db.$count(users, eq(users.email, email))) === 0;
    const { userId } = onlyRow(
      await ctx.db
        .insert(users)
        .values({ name, email, role, accessLevel, createdAt: now, updatedAt: now })
        .onConflictDoUpdate({
          target: users.email,
          set: { name, role, accessLevel, updatedAt: now },
        })
        .returning({ userId: users.id }),
    );
    await storePassword(ctx, userId, passwordHash);
    await endSessions(ctx, userId);

    const action = isNew ? "account.created" : "account.reset";
    await audit(ctx, { action, subjectId: userId, details: { role, accessLevel } });
    return { userId, isNew };
  });
}
