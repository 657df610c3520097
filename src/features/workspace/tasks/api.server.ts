import { z } from "zod";
import { cursorSchema } from "~/platform/db/paging.server";
import { editSchema } from "~/platform/edits";
import { byId, optional } from "~/platform/schemas";
import { fileIdsSchema } from "../files/schemas";
import { whoseWorkspace } from "../members.server";
import { repeatShape, ruleSchema } from "../repeats/schemas";
import { sharer, type Side } from "../sides.server";
import { sendKeySchema } from "../threads/schemas";
import { addTask } from "./add-task.server";
import { editTask } from "./edit-task.server";
import { getTask, listClosedTasks, listTasks } from "./list-tasks.server";
import { inWorkspace, staffTaskSchema, taskRowShape, taskShape, workspaceShape } from "./schemas";

const text = z.string().nullable();

/** A task's status changes through `threads.post`, since every move is an entry in its thread. */
export const tasksApi = (side: Side) => ({
  list: side.reads
    .input(inWorkspace.prefault({}))
    .output(workspaceShape.extend({ open: z.array(taskRowShape.extend({ question: text })) }))
    .handler(({ context, input }) =>
      listTasks(sharer(context), whoseWorkspace(sharer(context), input.clientId)),
    ),
  listClosed: side.reads
    .input(inWorkspace.extend({ cursor: cursorSchema }).prefault({}))
    .output(z.object({ items: z.array(taskRowShape), nextCursor: text }))
    .handler(({ context, input: { clientId, cursor } }) =>
      listClosedTasks(sharer(context), whoseWorkspace(sharer(context), clientId), cursor),
    ),
  get: side.reads
    .input(byId)
    .output(workspaceShape.extend({ task: taskShape, repeat: repeatShape.nullable() }))
    .handler(({ context, input }) => getTask(sharer(context), input.id)),
  add: side.writes
    .input(
      staffTaskSchema.extend({
        ...inWorkspace.shape,
        ...{ repeat: optional(ruleSchema), fileIds: fileIdsSchema, sendKey: sendKeySchema },
      }),
    )
    .output(z.object({ id: z.string(), dueOn: text, nextDates: z.array(z.string()) }))
    .handler(({ context, input: { clientId, ...task } }) =>
      addTask(sharer(context), whoseWorkspace(sharer(context), clientId), task),
    ),
  edit: side.writes
    .input(editSchema.extend(byId.shape))
    .output(z.void())
    .handler(({ context, input }) => editTask(sharer(context), input.id, input)),
});
