import { eq } from "drizzle-orm";
import { users } from "~/features/accounts/tables.server";
import { assistants } from "~/features/assistants/tables.server";
import type { SharerCtx } from "~/features/placements/index.server";
import type { Ctx } from "~/platform/context.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { applyEdit } from "~/platform/edits";
import type { Edit } from "~/platform/same-value";
import { formatCalendarDate } from "~/platform/time/format";
import { requireOpen } from "../members.server";
import { isClientSide, priorityLabels, workKindLabels } from "../model";
import { tasks } from "../tables.server";
import { openTask, type Task, threadIn } from "../threads/open-thread.server";
import { writeComment } from "../threads/write-comment.server";
import { requireOnTeam } from "./add-task.server";
import { staffTaskFormValues, taskFormValues } from "./form-values";
import { staffTaskSchema, taskSchema } from "./schemas";

const KIND_LABEL = "Kind of work";

async function inWords(ctx: Ctx, task: Task): Promise<Record<string, string | null>> {
  const [assistant] = task.assistantId
    ? await ctx.db
        .select({ name: users.name })
        .from(assistants)
        .innerJoin(users, eq(users.id, assistants.userId))
        .where(eq(assistants.id, task.assistantId))
    : [];
  return {
    Name: task.title,
    Details: task.details,
    Due: task.dueOn && formatCalendarDate(task.dueOn),
    Priority: priorityLabels[task.priority],
    [KIND_LABEL]: task.kind && workKindLabels[task.kind],
    "Assigned to": assistant?.name ?? null,
  };
}

export function editTask(ctx: SharerCtx, id: string, edit: Edit): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    const { task, workspace } = await openTask(ctx, id, { forWriting: true });
    if (isClientSide(workspace.me.party)) requireOpen(workspace);
    // Only staff choose who does a task.
    const fields = ctx.actor
      ? applyEdit(staffTaskSchema, staffTaskFormValues(task), edit)
      : { ...applyEdit(taskSchema, taskFormValues(task), edit), assistantId: task.assistantId };
    // A finished task stays to the credit of whoever finished it.
    if (task.completedAt) fields.assistantId = task.assistantId;
    if (fields.assistantId !== task.assistantId) {
      await requireOnTeam(ctx, task.clientId, fields.assistantId);
    }
    await ctx.db.update(tasks).set(fields).where(eq(tasks.id, id));

    const edited = { ...task, ...fields };
    const [before, after] = [await inWords(ctx, task), await inWords(ctx, edited)];
    const changes = Object.entries(after)
      .map(([label, to]) => ({ label, from: before[label] ?? null, to }))
      .filter(({ from, to }) => from !== to);
    if (changes.length === 0) return;
    // The kind of work only sorts the hours.
    const isNews = changes.some(({ label }) => label !== KIND_LABEL);
    await writeComment(ctx, threadIn(workspace, edited), {
      ...{ kind: "changed", changes },
      tells: () => isNews,
    });
  });
}
