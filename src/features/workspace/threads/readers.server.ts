// To whom a comment is news. Everyone who may open its thread can read it, told or not.
import { and, eq } from "drizzle-orm";
import { colleagues } from "~/features/clients/my-page/tables.server";
import { hasColleagueJoined } from "~/features/clients/scopes.server";
import { adminsConcerned } from "~/features/notifications/index.server";
import type { Ctx } from "~/platform/context.server";
import { doersOf, listTeam } from "../members.server";
import { isClientSide } from "../model";
import { isSharedComment } from "../scopes.server";
import { comments } from "../tables.server";
import type { Thread } from "./open-thread.server";

type Comment = Pick<typeof comments.$inferSelect, "kind" | "isPrivate" | "toStatus" | "text">;

const idsOf = (people: { id: string }[]) => people.map(({ id }) => id);

async function listWriters(ctx: Ctx, { task }: Thread, { isPrivate }: Comment) {
  if (!task) return [];
  const writers = await ctx.db
    .selectDistinct({ id: comments.authorId })
    .from(comments)
    .where(and(eq(comments.threadId, task.id), isPrivate ? undefined : isSharedComment));
  return [task.addedById, ...writers.map(({ id }) => id)];
}

/** The whole client side follows the running conversation. A colleague follows only tasks that the colleague has touched. */
async function onClientSide(ctx: Ctx, thread: Thread, clientId: string, writers: unknown[]) {
  const joined = await ctx.db
    .select({ id: colleagues.id })
    .from(colleagues)
    .where(and(eq(colleagues.clientId, clientId), hasColleagueJoined));
  return [clientId, ...idsOf(joined)].filter(
    (id) =>
      !thread.task || writers.includes(id) || (id === clientId && !isClientSide(thread.me.party)),
  );
}

export async function readersOf(ctx: Ctx, thread: Thread, comment: Comment): Promise<string[]> {
  const { clientId, line, task, me } = thread;
  if (!clientId) {
    if (line && line.userId !== me.id) return [line.userId];
    return idsOf(await adminsConcerned(ctx, "assistants"));
  }

  const writers = await listWriters(ctx, thread, comment);
  const team = await listTeam(ctx, clientId);
  const doers = doersOf(team, task?.assistantId ?? null);
  const assistants = team.filter(
    (one) => doers.length === 0 || doers.includes(one) || writers.includes(one.userId),
  );
  // The agency hears of what no assistant is there to answer, and of what is said to it in private.
  const isForAgency = comment.kind === "message" && (comment.isPrivate ? !task : team.length === 0);
  const admins = isForAgency
    ? await adminsConcerned(ctx, "clients", clientId)
    : (await adminsConcerned(ctx, "clients")).filter(
        ({ id }) => comment.text !== "" && writers.includes(id),
      );

  return [
    ...assistants.map(({ userId }) => userId),
    ...idsOf(admins),
    ...(comment.isPrivate ? [] : await onClientSide(ctx, thread, clientId, writers)),
  ].filter((id) => id !== me.id);
}
