import { z } from "zod";
import { anyAssistant } from "~/features/assistants/index.server";
import { allowing } from "~/platform/api/procedures.server";
import { editSchema } from "~/platform/edits";
import { byClient, byId } from "~/platform/schemas";
import { getHandbook, saveHandbook } from "./handbook/handbook.server";
import { handbookEditSchema, handbookShape } from "./handbook/schemas";
import { staffTaskSchema, staffTaskShape } from "./tasks/schemas";
import {
  addTask,
  deleteTask,
  editTask,
  listMyTasks,
  listTasks,
  setTaskDone,
} from "./tasks/tasks.server";

const idShape = z.object({ id: z.string() });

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
      .writes.input(editSchema.extend(byId.shape))
      .output(z.void())
      .handler(({ context, input }) => editTask(context, input.id, input)),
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
