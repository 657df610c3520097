import { and, asc, desc, eq, getTableColumns, sql } from "drizzle-orm";
import { users } from "~/features/accounts/tables.server";
import { assistants } from "~/features/assistants/tables.server";
import type { SharerCtx } from "~/features/placements/index.server";
import type { Ctx } from "~/platform/context.server";
import { newestFirst, toPage } from "~/platform/db/paging.server";
import { onlyRow } from "~/platform/db/rows.server";
import { enterWorkspace, listTeam } from "../members.server";
import { describeRepeats } from "../repeats/change-repeat.server";
import { isClosedTask, isOpenTask, isRunningRepeat } from "../scopes.server";
import { comments, repeats, tasks, unreadComments } from "../tables.server";
import { openTask } from "../threads/open-thread.server";

const PAGE_SIZE = 30;

export const soonestFirst = [
  asc(tasks.dueOn),
  desc(sql`array_position(array['low', 'normal', 'urgent'], ${tasks.priority})`),
  asc(tasks.createdAt),
  asc(tasks.id),
];
const lastClosedFirst = newestFirst(tasks.movedAt, tasks.id);

/** Tasks as a list shows them, each with the number of comments that this person has not seen. */
export function selectTasks<Extra extends object>(ctx: Ctx, personId: string, extra = {} as Extra) {
  const unread = sql<number>`(select count(*)::int from ${comments}
    join ${unreadComments} on ${unreadComments.commentId} = ${comments.id}
    where ${comments.threadId} = ${tasks.id} and ${unreadComments.personId} = ${personId})`;
  const isRepeating = sql<boolean>`coalesce((select ${isRunningRepeat} from ${repeats}
    where ${repeats.id} = ${tasks.repeatId}), false)`;
  return ctx.db
    .select({ ...getTableColumns(tasks), assistantName: users.name, unread, isRepeating, ...extra })
    .from(tasks)
    .leftJoin(assistants, eq(assistants.id, tasks.assistantId))
    .leftJoin(users, eq(users.id, assistants.userId));
}

/** What a waiting task last asked of the client. */
export const question = sql<string | null>`case when ${tasks.status} = 'waiting' then (
  select left(${comments.text}, 300) from ${comments}
  where ${comments.threadId} = ${tasks.id} and ${comments.toStatus} = 'waiting' and ${comments.text} <> ''
  order by ${comments.position} desc limit 1) end`;

export async function listTasks(ctx: SharerCtx, clientId: string) {
  const workspace = await enterWorkspace(ctx, clientId);
  return {
    ...workspace,
    open: await selectTasks(ctx, workspace.me.id, { question })
      .where(and(eq(tasks.clientId, clientId), isOpenTask))
      .orderBy(...soonestFirst),
    team: await listTeam(ctx, clientId),
  };
}

export async function listClosedTasks(ctx: SharerCtx, clientId: string, cursor: string | null) {
  const { me } = await enterWorkspace(ctx, clientId);
  const rows = await selectTasks(ctx, me.id, { cursor: lastClosedFirst.cursor })
    .where(and(eq(tasks.clientId, clientId), isClosedTask, lastClosedFirst.after(cursor)))
    .orderBy(...lastClosedFirst.orderBy)
    .limit(PAGE_SIZE + 1);
  return toPage(rows, PAGE_SIZE);
}

export async function getTask(ctx: SharerCtx, id: string) {
  const { task, workspace } = await openTask(ctx, id);
  const [repeat = null] = task.repeatId
    ? await describeRepeats(ctx, eq(repeats.id, task.repeatId))
    : [];
  return {
    ...{ ...workspace, repeat },
    task: onlyRow(await selectTasks(ctx, workspace.me.id).where(eq(tasks.id, id))),
    team: await listTeam(ctx, task.clientId),
  };
}
