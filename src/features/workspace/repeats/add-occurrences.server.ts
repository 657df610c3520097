import { and, eq, lte, sql } from "drizzle-orm";
import { isPausedThroughout } from "~/features/agreements/scopes.server";
import { lockClients } from "~/features/clients/index.server";
import { clients } from "~/features/clients/tables.server";
import type { Ctx } from "~/platform/context.server";
import { onlyRow } from "~/platform/db/rows.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { addDays } from "~/platform/time/dates";
import { dateIn } from "~/platform/time/format";
import { copyFiles } from "../files/attach.server";
import { listTeam, readClient } from "../members.server";
import { isOpenTask } from "../scopes.server";
import { attachments, comments, repeats, tasks } from "../tables.server";
import { hasRoomForTask } from "../tasks/move-task.server";
import { datesAfter, nextDates } from "./rule.server";
import { briefOf } from "./start-repeat.server";

/** An assistant who is many hours ahead of the client needs a task before its day begins. */
const DAYS_AHEAD = 3;

type Repeat = typeof repeats.$inferSelect;

async function addOccurrence(ctx: Ctx, repeat: Repeat, dueOn: string) {
  const now = ctx.clock.now();
  const [task] = await ctx.db
    .insert(tasks)
    .values({
      ...{ ...briefOf(repeat), addedById: repeat.addedById, createdAt: now, movedAt: now },
      ...{ repeatId: repeat.id, occursOn: dueOn, dueOn },
    })
    .onConflictDoNothing()
    .returning({ id: tasks.id });
  if (!task) return;
  const thread = { threadId: task.id, taskId: task.id, clientId: repeat.clientId };
  const { id: commentId } = onlyRow(
    await ctx.db
      .insert(comments)
      .values({ ...thread, kind: "added", createdAt: now })
      .returning({ id: comments.id }),
  );
  await copyFiles(ctx, eq(attachments.repeatId, repeat.id), { commentId });
}

/** Of the dates that have come, only the latest is still worth doing. */
function latestDue(repeat: Repeat, nextOn: string, today: string): string {
  let latest = nextOn;
  for (const date of datesAfter(repeat, nextOn)) {
    if (date > today) break;
    latest = date;
  }
  return latest;
}

/** Until there is an assistant to do them, one open task of a repeat is enough. */
async function wouldPileUp(ctx: Ctx, { id, clientId }: Repeat): Promise<boolean> {
  if ((await listTeam(ctx, clientId)).length > 0) return false;
  return (await ctx.db.$count(tasks, and(eq(tasks.repeatId, id), isOpenTask))) > 0;
}

/** Deals with the repeat's next date, and says whether it has moved on to another. */
async function advance(ctx: Ctx, id: string, clientId: string): Promise<boolean> {
  await lockClients(ctx, [clientId]);
  const isIt = and(eq(repeats.id, id), eq(repeats.clientId, clientId));
  const [repeat] = await ctx.db.select().from(repeats).where(isIt);
  if (!repeat?.nextOn) return false;
  const { client, isOpen } = await readClient(ctx, clientId);
  const { today } = client;
  if (repeat.lastOn > today || repeat.nextOn > addDays(today, DAYS_AHEAD)) return false;

  const dueOn = latestDue(repeat, repeat.nextOn, today);
  const isPaused = isPausedThroughout(sql`${clientId}::uuid`, dueOn);
  const isWanted =
    isOpen &&
    (await ctx.db.$count(clients, and(eq(clients.id, clientId), isPaused))) === 0 &&
    !(await wouldPileUp(ctx, repeat)) &&
    (await hasRoomForTask(ctx, clientId));
  // A pause can be cut short, so a date is passed over only once it has gone by.
  if (!isWanted && dueOn >= today) return false;

  if (isWanted) await addOccurrence(ctx, repeat, dueOn);
  const [nextOn = null] = nextDates(repeat, dueOn, 1);
  await ctx.db.update(repeats).set({ lastOn: dueOn, nextOn }).where(isIt);
  return true;
}

/** Each task is added up to three days ahead, but not before the one before it is due. */
export async function addOccurrences(ctx: Ctx, stopping?: AbortSignal): Promise<void> {
  const earliestToday = dateIn(ctx.clock.now(), "Pacific/Kiritimati");
  const coming = await ctx.db
    .select({ id: repeats.id, clientId: repeats.clientId })
    .from(repeats)
    .where(
      and(
        lte(repeats.nextOn, addDays(earliestToday, DAYS_AHEAD)),
        lte(repeats.lastOn, earliestToday),
      ),
    );
  for (const { id, clientId } of coming) {
    if (stopping?.aborted) return;
    while (await inTransaction(ctx, (ctx) => advance(ctx, id, clientId)));
  }
}
