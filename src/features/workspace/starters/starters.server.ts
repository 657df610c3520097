import { and, eq, isNotNull } from "drizzle-orm";
import type { SharerCtx } from "~/features/placements/index.server";
import { blueprintTasksOf } from "~/features/site/index.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { DomainError } from "~/platform/errors";
import { enterWorkspace, lockWorkspace } from "../members.server";
import { describeSeries } from "../repeats/rule.server";
import { planSeries } from "../repeats/start-repeat.server";
import { tasks } from "../tables.server";
import { addTask, type NewTask } from "../tasks/add-task.server";
import { dozen, type StarterKey, starters } from "./catalog";

/** Until a client has added this many tasks, the starters are shown in full. */
const FIRST_TASKS = 3;

async function listUsed(ctx: SharerCtx, clientId: string) {
  const used = await ctx.db
    .selectDistinct({ key: tasks.starter })
    .from(tasks)
    .where(and(eq(tasks.clientId, clientId), isNotNull(tasks.starter)));
  return used.map(({ key }) => key);
}

export async function listStarters(ctx: SharerCtx, clientId: string) {
  const { client, isOpen } = await enterWorkspace(ctx, clientId);
  if (!isOpen) return { isNew: false, items: [] };
  const own: StarterKey[] = await blueprintTasksOf(ctx, clientId);
  const used = await listUsed(ctx, clientId);
  const first = await ctx.db
    .select({ id: tasks.id })
    .from(tasks)
    .where(eq(tasks.clientId, clientId))
    .limit(FIRST_TASKS);

  return {
    isNew: first.length < FIRST_TASKS,
    items: [...new Set([...own, ...dozen])]
      .filter((key) => !used.includes(key))
      .map((key) => {
        const { repeat, ...brief } = starters[key];
        const repeatWords = repeat && describeSeries(planSeries(repeat, null, client.today));
        return { ...brief, key, repeatWords, isFromBlueprint: own.includes(key) };
      }),
  };
}

type Filled = Pick<NewTask, "title" | "details" | "dueOn"> & {
  starter: StarterKey;
  repeats: boolean;
};

export function addStarter(ctx: SharerCtx, clientId: string, { repeats, ...brief }: Filled) {
  return inTransaction(ctx, async (ctx) => {
    await lockWorkspace(ctx, clientId);
    // Two people who start from the same one would otherwise set the same repeat going twice.
    if (repeats && (await listUsed(ctx, clientId)).includes(brief.starter)) {
      throw new DomainError(
        "CONFLICT",
        "This starter task was just added. To add it again, turn off its repeat.",
      );
    }
    const { kind, repeat } = starters[brief.starter];
    return addTask(ctx, clientId, { ...brief, kind, repeat: repeats ? repeat : null });
  });
}
