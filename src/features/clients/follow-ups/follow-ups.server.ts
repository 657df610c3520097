import { and, eq, sql } from "drizzle-orm";
import { isJoinedAdminWho } from "~/features/accounts/scopes.server";
import { users } from "~/features/accounts/tables.server";
import { notifyUser } from "~/features/notifications/index.server";
import type { Ctx, StaffCtx } from "~/platform/context.server";
import { foundRow, onlyRow } from "~/platform/db/rows.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { applyEdit } from "~/platform/edits";
import { badInput } from "~/platform/errors";
import type { Edit } from "~/platform/same-value";
import { formatCalendarDate } from "~/platform/time/format";
import { type ClientRow, touchClient } from "../lock-clients.server";
import { logActivity } from "../log-activity.server";
import { clientName, clientPath } from "../model";
import { isOpenFollowUp } from "../scopes.server";
import { followUps } from "../tables.server";
import { followUpSchema } from "./schemas";

type FollowUp = { title: string; dueOn: string; ownerId: string };

export function listOwners(ctx: Ctx) {
  return ctx.db
    .select({ id: users.id, name: users.name })
    .from(users)
    .where(isJoinedAdminWho("clients"))
    .orderBy(users.name);
}

/** The open ones by due date, then those that are done, latest first. */
export function listFollowUps(ctx: Ctx, clientId: string) {
  const { id, title, dueOn, ownerId, doneAt } = followUps;
  return ctx.db
    .select({ id, title, dueOn, ownerId, doneAt, ownerName: users.name })
    .from(followUps)
    .leftJoin(users, eq(users.id, ownerId))
    .where(eq(followUps.clientId, clientId))
    .orderBy(sql`${doneAt} desc nulls first`, dueOn, title, id);
}

async function handOver(ctx: StaffCtx, client: ClientRow, { title, dueOn, ownerId }: FollowUp) {
  if (!(await ctx.db.$count(users, and(eq(users.id, ownerId), isJoinedAdminWho("clients"))))) {
    throw badInput({ ownerId: "Choose an admin" });
  }
  if (ownerId === ctx.actor.userId) return;
  await notifyUser(ctx, ownerId, {
    type: "follow_up_assigned",
    needs: "clients",
    title: `Follow up with ${clientName(client)} by ${formatCalendarDate(dueOn)}`,
    message: `${title}, from ${ctx.actor.name}`,
    link: clientPath(client.id),
    clientId: client.id,
  });
}

/** The client's row is the lock, so the follow-up is read again once that is held. */
async function lockFollowUp(ctx: Ctx, id: string) {
  const read = async () =>
    foundRow(
      await ctx.db.select().from(followUps).where(eq(followUps.id, id)),
      "Follow-up not found",
    );
  const client = await touchClient(ctx, (await read()).clientId);
  return { client, followUp: await read() };
}

export function addFollowUp(ctx: StaffCtx, clientId: string, followUp: FollowUp) {
  return inTransaction(ctx, async (ctx) => {
    await handOver(ctx, await touchClient(ctx, clientId), followUp);
    return onlyRow(
      await ctx.db
        .insert(followUps)
        .values({ ...followUp, clientId })
        .returning({ id: followUps.id }),
    );
  });
}

export function changeFollowUp(ctx: StaffCtx, id: string, edit: Edit): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    const { client, followUp } = await lockFollowUp(ctx, id);
    const { title, dueOn, ownerId } = followUp;
    const changes = applyEdit(followUpSchema, { title, dueOn, ownerId: ownerId ?? "" }, edit);
    if (changes.ownerId !== followUp.ownerId) await handOver(ctx, client, changes);
    await ctx.db.update(followUps).set(changes).where(eq(followUps.id, id));
  });
}

export function setFollowUpDone(ctx: Ctx, id: string, isDone: boolean): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    const { clientId, title, doneAt } = (await lockFollowUp(ctx, id)).followUp;
    if (isDone === (doneAt !== null)) return;
    await ctx.db
      .update(followUps)
      .set({ doneAt: isDone ? ctx.clock.now() : null })
      .where(eq(followUps.id, id));
    const description = `${isDone ? "Followed up" : "Reopened a follow-up"}: ${title}`;
    await logActivity(ctx, { clientId, type: "other", description });
  });
}

export function deleteFollowUp(ctx: Ctx, id: string): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    await lockFollowUp(ctx, id);
    await ctx.db.delete(followUps).where(eq(followUps.id, id));
  });
}

const isOpenFor = (ownerId: string) => and(eq(followUps.ownerId, ownerId), isOpenFollowUp);

export const countOpenFollowUps = (ctx: Ctx, ownerId: string) =>
  ctx.db.$count(followUps, isOpenFor(ownerId));

export async function reassignFollowUps(ctx: Ctx, fromId: string, toId: string): Promise<void> {
  await ctx.db.update(followUps).set({ ownerId: toId }).where(isOpenFor(fromId));
}
