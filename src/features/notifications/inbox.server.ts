import { and, desc, eq, inArray, isNull, or } from "drizzle-orm";
import type { StaffCtx } from "~/platform/context.server";
import { notifications } from "./tables.server";

const LATEST = 20;

/** An admin whose access was narrowed no longer sees what was sent before. */
const readableBy = ({ actor }: StaffCtx) =>
  and(
    eq(notifications.userId, actor.userId),
    or(isNull(notifications.needs), inArray(notifications.needs, [...actor.permissions])),
  );

const unreadOf = (ctx: StaffCtx) => and(readableBy(ctx), isNull(notifications.readAt));

export async function listMyNotifications(ctx: StaffCtx) {
  const items = await ctx.db
    .select({
      id: notifications.id,
      type: notifications.type,
      title: notifications.title,
      message: notifications.message,
      link: notifications.link,
      readAt: notifications.readAt,
      createdAt: notifications.createdAt,
    })
    .from(notifications)
    .where(readableBy(ctx))
    .orderBy(desc(notifications.createdAt), desc(notifications.id))
    .limit(LATEST);
  return { items, unread: await ctx.db.$count(notifications, unreadOf(ctx)) };
}

/** Marks one of the reader's notifications, or without an id all of them. */
export async function markRead(ctx: StaffCtx, id?: string): Promise<void> {
  await ctx.db
    .update(notifications)
    .set({ readAt: ctx.clock.now() })
    .where(and(unreadOf(ctx), id ? eq(notifications.id, id) : undefined));
}
