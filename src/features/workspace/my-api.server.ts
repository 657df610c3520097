import { z } from "zod";
import { anyClient } from "~/platform/api/procedures.server";
import { editSchema } from "~/platform/edits";
import { byId } from "~/platform/schemas";
import { getHandbook, saveHandbook } from "./handbook/handbook.server";
import { handbookEditSchema, handbookShape } from "./handbook/schemas";
import { taskSchema, taskShape } from "./tasks/schemas";
import { addTask, deleteTask, editTask, listTasks, setTaskDone } from "./tasks/tasks.server";

/** The workspace as a client reaches it from the client portal. */
export const myWorkspaceApi = {
  handbook: {
    get: anyClient.reads
      .output(handbookShape)
      .handler(({ context }) => getHandbook(context, context.clientId)),
    save: anyClient.writes
      .input(handbookEditSchema)
      .output(z.void())
      .handler(({ context, input }) => saveHandbook(context, context.clientId, input.part, input)),
  },

  tasks: {
    list: anyClient.reads
      .output(
        z.object({ open: z.array(taskShape), done: z.array(taskShape), hasAssistant: z.boolean() }),
      )
      .handler(async ({ context }) => {
        const { team, ...lists } = await listTasks(context, context.clientId);
        return { ...lists, hasAssistant: team.length > 0 };
      }),
    add: anyClient.writes
      .input(taskSchema)
      .output(z.object({ id: z.string() }))
      .handler(({ context, input }) => addTask(context, context.clientId, input)),
    edit: anyClient.writes
      .input(editSchema.extend(byId.shape))
      .output(z.void())
      .handler(({ context, input }) => editTask(context, input.id, input)),
    setDone: anyClient.writes
      .input(byId.extend({ isDone: z.boolean() }))
      .output(z.void())
      .handler(({ context, input }) => setTaskDone(context, input.id, input.isDone)),
    delete: anyClient.writes
      .input(byId)
      .output(z.void())
      .handler(({ context, input }) => deleteTask(context, input.id)),
  },
};
