import { z } from "zod";
import { anyAssistant } from "~/features/assistants/index.server";
import { allowing } from "~/platform/api/procedures.server";
import { byClient } from "~/platform/schemas";
import { colleaguesApi } from "./colleagues/api.server";
import { filesApi } from "./files/api.server";
import { getHandbook, saveHandbook } from "./handbook/handbook.server";
import { handbookEditSchema, handbookShape } from "./handbook/schemas";
import { oversightApi } from "./oversight/api.server";
import { publishedWorkApi } from "./published-api.server";
import { repeatsApi } from "./repeats/api.server";
import { staffSide } from "./sides.server";
import { tasksApi } from "./tasks/api.server";
import { threadsApi } from "./threads/api.server";
import { listMyConversations } from "./threads/my-conversations.server";
import { conversationShape } from "./threads/schemas";
import { unreadMailApi } from "./unread-mail/api.server";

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

  tasks: tasksApi(staffSide),
  threads: threadsApi(staffSide),
  listMyConversations: anyAssistant.reads
    .output(z.array(conversationShape))
    .handler(({ context }) => listMyConversations(context, context.assistantId)),
  oversight: oversightApi,
  unreadMail: unreadMailApi(staffSide),
  colleagues: colleaguesApi,
  files: filesApi(staffSide),
  repeats: repeatsApi(staffSide),
};
