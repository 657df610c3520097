import { eq } from "drizzle-orm";
import type { SharerCtx } from "~/features/placements/index.server";
import type { Ctx } from "~/platform/context.server";
import { onlyRow } from "~/platform/db/rows.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { badInput } from "~/platform/errors";
import { doersOf, listTeam, lockWorkspace, requireOpen } from "../members.server";
import { nextDates } from "../repeats/rule.server";
import { beginRepeat, planSeries } from "../repeats/start-repeat.server";
import { repeats, tasks } from "../tables.server";
import { threadIn } from "../threads/open-thread.server";
import { findSent, writeComment } from "../threads/write-comment.server";
import { requireRoomForTask } from "./move-task.server";

export type NewTask = Pick<
  typeof tasks.$inferInsert,
  "title" | "details" | "dueOn" | "priority" | "kind" | "assistantId" | "starter"
> & { repeat?: string | null; fileIds?: string[]; sendKey?: string | null };

export async function requireOnTeam(ctx: Ctx, clientId: string, assistantId: string | null) {
  if (assistantId && doersOf(await listTeam(ctx, clientId), assistantId).length === 0) {
    throw badInput({ assistantId: "Choose one of this client’s assistants" });
  }
}

async function describeAdded(ctx: Ctx, id: string) {
  const { dueOn, repeat } = onlyRow(
    await ctx.db
      .select({ dueOn: tasks.dueOn, repeat: repeats })
      .from(tasks)
      .leftJoin(repeats, eq(repeats.id, tasks.repeatId))
      .where(eq(tasks.id, id)),
  );
  return { id, dueOn, nextDates: repeat ? nextDates(repeat, repeat.startsOn, 3) : [] };
}

export function addTask(ctx: SharerCtx, clientId: string, newTask: NewTask) {
  return inTransaction(ctx, async (ctx) => {
    const { repeat, fileIds, sendKey = null, ...fields } = newTask;
    const workspace = await lockWorkspace(ctx, clientId);
    const { me, client } = workspace;
    const sent = await findSent(ctx, me.id, sendKey);
    if (sent?.taskId) return describeAdded(ctx, sent.taskId);
    if (sent) throw badInput({ sendKey: "This key was already used for a message" });

    requireOpen(workspace);
    await requireRoomForTask(ctx, clientId);
    // Only staff choose who does a task.
    const assistantId = ctx.actor ? (fields.assistantId ?? null) : null;
    await requireOnTeam(ctx, clientId, assistantId);
    const series = repeat ? planSeries(repeat, fields.dueOn ?? null, client.today) : null;

    const now = ctx.clock.now();
    const task = onlyRow(
      await ctx.db
        .insert(tasks)
        .values({
          ...fields,
          clientId,
          assistantId,
          addedById: me.id,
          createdAt: now,
          movedAt: now,
        })
        .returning(),
    );
    await writeComment(ctx, threadIn(workspace, task), {
      ...{ kind: "added", fileIds, sendKey },
      // An assistant's own list is no news to the client until something on it is done or asked.
      tells: (personId) => me.party !== "assistant" || personId !== clientId,
    });
    if (series) await beginRepeat(ctx, task, series, me.id);
    return describeAdded(ctx, task.id);
  });
}
