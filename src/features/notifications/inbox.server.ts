import { and, desc, eq, isNull } from "drizzle-orm";
import type { StaffCtx } from "~/platform/context.server";
import { publish } from "~/platform/live.server";
import { notifications } from "./tables.server";

const LATEST = 20;

const unreadOf = (ctx: StaffCtx) =>
  and(eq(notifications.userId, ctx.actor.userId), isNull(notifications.readAt));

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
    .where(eq(notifications.userId, ctx.actor.userId))
    .orderBy(desc(notifications.createdAt), desc(notifications.id))
    .limit(LATEST);
  return { items, unread: await ctx.db.$count(notifications, unreadOf(ctx)) };
}

/** Marks one of her notifications, or without an id all of them. */
export async function markRead(ctx: StaffCtx, id?: string): Promise<void> {
  await ctx.db
    .update(notifications)
    .set({ readAt: ctx.clock.now() })
    .where(and(unreadOf(ctx), id ? eq(notifications.id, id) : undefined));
  // Her other tabs show the same bell.
  await publish(ctx, { topic: "notifications", userId: ctx.actor.userId });
}
