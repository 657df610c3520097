import { z } from "zod";
import { assistantProcedure } from "~/features/assistants/index.server";
import { staffProcedure } from "~/platform/api/procedures.server";
import { byClient, byId, idSchema, optional } from "~/platform/schemas";
import { getHandbook, saveHandbook } from "./handbook/handbook.server";
import { handbookEditSchema, handbookShape } from "./handbook/schemas";
import { staffTaskShape, taskSchema } from "./tasks/schemas";
import {
  addTask,
  deleteTask,
  editTask,
  listMyTasks,
  listTasks,
  setTaskDone,
} from "./tasks/tasks.server";

const idShape = z.object({ id: z.string() });
const staffTaskSchema = taskSchema.extend({ assistantId: optional(idSchema) });

export const workspaceApi = {
  handbook: {
    get: staffProcedure
      .input(byClient)
      .output(handbookShape)
      .handler(({ context, input }) => getHandbook(context, input.clientId)),
    save: staffProcedure
      .input(handbookEditSchema.extend(byClient.shape))
      .output(z.void())
      .handler(({ context, input }) => saveHandbook(context, input.clientId, input.part, input)),
  },

  tasks: {
    list: staffProcedure
      .input(byClient)
      .output(
        z.object({
          open: z.array(staffTaskShape),
          done: z.array(staffTaskShape),
          team: z.array(idShape.extend({ name: z.string() })),
        }),
      )
      .handler(({ context, input }) => listTasks(context, input.clientId)),
    listMine: assistantProcedure
      .output(z.array(staffTaskShape))
      .handler(({ context }) => listMyTasks(context, context.assistantId)),
    add: staffProcedure
      .input(staffTaskSchema.extend(byClient.shape))
      .output(idShape)
      .handler(({ context, input: { clientId, ...task } }) => addTask(context, clientId, task)),
    edit: staffProcedure
      .input(staffTaskSchema.extend(byId.shape))
      .output(z.void())
      .handler(({ context, input: { id, ...task } }) => editTask(context, id, task)),
    setDone: staffProcedure
      .input(byId.extend({ isDone: z.boolean() }))
      .output(z.void())
      .handler(({ context, input }) => setTaskDone(context, input.id, input.isDone)),
    delete: staffProcedure
      .input(byId)
      .output(z.void())
      .handler(({ context, input }) => deleteTask(context, input.id)),
  },
};
