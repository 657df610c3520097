import { z } from "zod";
import { anyAssistant } from "~/features/assistants/index.server";
import { allowing } from "~/platform/api/procedures.server";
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
    get: allowing("ownWork", "clients")
      .reads.input(byClient)
      .output(handbookShape)
      .handler(({ context, input }) => getHandbook(context, input.clientId)),
    save: allowing("ownWork", "clients")
      .writes.input(handbookEditSchema.extend(byClient.shape))
      .output(z.void())
      .handler(({ context, input }) => saveHandbook(context, input.clientId, input.part, input)),
  },

  tasks: {
    list: allowing("ownWork", "clients")
      .reads.input(byClient)
      .output(
        z.object({
          open: z.array(staffTaskShape),
          done: z.array(staffTaskShape),
          team: z.array(idShape.extend({ name: z.string() })),
        }),
      )
      .handler(({ context, input }) => listTasks(context, input.clientId)),
    listMine: anyAssistant.reads
      .output(z.array(staffTaskShape))
      .handler(({ context }) => listMyTasks(context, context.assistantId)),
    add: allowing("ownWork", "clients")
      .writes.input(staffTaskSchema.extend(byClient.shape))
      .output(idShape)
      .handler(({ context, input: { clientId, ...task } }) => addTask(context, clientId, task)),
    edit: allowing("ownWork", "clients")
      .writes.input(staffTaskSchema.extend(byId.shape))
      .output(z.void())
      .handler(({ context, input: { id, ...task } }) => editTask(context, id, task)),
    setDone: allowing("ownWork", "clients")
      .writes.input(byId.extend({ isDone: z.boolean() }))
      .output(z.void())
      .handler(({ context, input }) => setTaskDone(context, input.id, input.isDone)),
    delete: allowing("ownWork", "clients")
      .writes.input(byId)
      .output(z.void())
      .handler(({ context, input }) => deleteTask(context, input.id)),
  },
};
