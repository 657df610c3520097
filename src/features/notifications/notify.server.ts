import { and, eq, isNotNull, ne } from "drizzle-orm";
import { users } from "~/features/accounts/tables.server";
import type { Ctx } from "~/platform/context.server";
import { publish } from "~/platform/live.server";
import { DELIVER_MAIL_JOB } from "~/platform/mail/outbox.server";
import { isMailable, kindOf } from "./model";
import { mailChoices, notifications } from "./tables.server";

type Notice = Pick<
  typeof notifications.$inferInsert,
  "type" | "title" | "message" | "link" | "clientId"
>;

/** Someone who has been deactivated is told nothing. */
export async function notifyUser(ctx: Ctx, userId: string, notice: Notice): Promise<void> {
  const [person] = await ctx.db
    .select({ mailedKinds: mailChoices.kinds })
    .from(users)
    .leftJoin(mailChoices, eq(mailChoices.userId, users.id))
    .where(and(eq(users.id, userId), isNotNull(users.role)));
  if (!person) return;

  const awaitsMail =
    isMailable(notice.type) && (person.mailedKinds ?? []).includes(kindOf(notice.type));
  await ctx.db
    .insert(notifications)
    .values({ ...notice, userId, awaitsMail, createdAt: ctx.clock.now() });
  if (awaitsMail) await ctx.jobs.wake(ctx.db, DELIVER_MAIL_JOB);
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
