import { and, eq, ne } from "drizzle-orm";
import { users } from "~/features/accounts/tables.server";
import type { Ctx } from "~/platform/context.server";
import { publish } from "~/platform/live.server";
import { notifications } from "./tables.server";

type Notice = Pick<
  typeof notifications.$inferInsert,
  "type" | "title" | "message" | "link" | "clientId"
>;

export async function notifyUser(ctx: Ctx, userId: string, notice: Notice): Promise<void> {
  await ctx.db.insert(notifications).values({ ...notice, userId, createdAt: ctx.clock.now() });
  await publish(ctx, { topic: "notifications", userId });
}

/** `except` leaves out one admin, such as the one who did the thing. */
export async function notifyAdmins(ctx: Ctx, notice: Notice, { except }: { except?: string } = {}) {
  const admins = await ctx.db
    .select({ id: users.id })
    .from(users)
    .where(and(eq(users.role, "admin"), except ? ne(users.id, except) : undefined));
  for (const admin of admins) await notifyUser(ctx, admin.id, notice);
}
