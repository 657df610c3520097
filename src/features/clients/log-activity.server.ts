import { and, eq } from "drizzle-orm";
import type { Ctx } from "~/platform/context.server";
import { insertRow } from "~/platform/db/insert-row.server";
import { noteContact, refreshLastContact } from "./last-contact.server";
import { activities } from "./tables.server";

type Activity = Pick<
  typeof activities.$inferInsert,
  "clientId" | "type" | "description" | "showsMoney" | "isSentForm" | "threadId" | "actorId"
> & {
  /** For what happened before we heard of it. */
  at?: Date;
};

export async function logActivity(ctx: Ctx, { at, ...activity }: Activity): Promise<void> {
  const createdAt = at ?? ctx.clock.now();
  await insertRow(ctx, activities, { actorId: ctx.actor?.userId, ...activity, createdAt });
  // A bounce is logged with its thread too, and is no contact.
  const isMail = activity.threadId && activity.type === "email";
  if (!isMail && !activity.isSentForm) return;
  const isPrivate = Boolean(activity.threadId && activity.showsMoney);
  await noteContact(ctx, activity.clientId, createdAt, { isPrivate });
}

export async function setThreadEntriesPrivate(
  ctx: Ctx,
  thread: { id: string; clientId: string },
  isPrivate: boolean,
): Promise<void> {
  await ctx.db
    .update(activities)
    .set({ showsMoney: isPrivate })
    .where(and(eq(activities.clientId, thread.clientId), eq(activities.threadId, thread.id)));
  await refreshLastContact(ctx, thread.clientId);
}
