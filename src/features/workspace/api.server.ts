import { z } from "zod";
import { anyAssistant } from "~/features/assistants/index.server";
import { allowing } from "~/platform/api/procedures.server";
import { byClient } from "~/platform/schemas";
import { filesApi } from "./files/api.server";
import { getHandbook, saveHandbook } from "./handbook/handbook.server";
import { handbookEditSchema, handbookShape } from "./handbook/schemas";
import { publishedWorkApi } from "./published-api.server";
import { repeatsApi } from "./repeats/api.server";
import { staffSide } from "./sides.server";
import { tasksApi } from "./tasks/api.server";
import { listMyTasks } from "./tasks/list-tasks.server";
import { taskRowShape } from "./tasks/schemas";
import { threadsApi } from "./threads/api.server";

export const workspaceApi = {
  ...publishedWorkApi,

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
    ...tasksApi(staffSide),
    listMine: anyAssistant.reads
      .output(z.array(taskRowShape))
      .handler(({ context }) => listMyTasks(context, context.assistantId)),
  },
  threads: threadsApi(staffSide),
  files: filesApi(staffSide),
  repeats: repeatsApi(staffSide),
};
