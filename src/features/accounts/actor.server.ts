import { eq } from "drizzle-orm";
import type { Actor, Ctx } from "~/platform/context.server";
import { permissionsOf } from "./access-levels";
import { isRole } from "./model";
import { users } from "./tables.server";

export const actorColumns = {
  id: users.id,
  role: users.role,
  accessLevel: users.accessLevel,
  name: users.name,
  email: users.email,
};

type Account = Pick<typeof users.$inferSelect, keyof typeof actorColumns>;

/** Null for someone who has been deactivated. */
export function asActor(account: Account, sessionId: string): Actor | null {
  const { id: userId, role, accessLevel, name, email } = account;
  if (!isRole(role)) return null;
  return { userId, sessionId, role, permissions: permissionsOf(role, accessLevel), name, email };
}

/** For work that is done in a person's name without a session, such as a job. */
export async function findActor(ctx: Ctx, userId: string): Promise<Actor | null> {
  const [account] = await ctx.db.select(actorColumns).from(users).where(eq(users.id, userId));
  return account ? asActor(account, userId) : null;
}
