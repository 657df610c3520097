import { z } from "zod";
import { anyClient } from "~/platform/api/procedures.server";
import { myColleaguesApi } from "./colleagues/api.server";
import { filesApi } from "./files/api.server";
import { getHandbook, saveHandbook } from "./handbook/handbook.server";
import { handbookEditSchema, handbookShape } from "./handbook/schemas";
import { repeatsApi } from "./repeats/api.server";
import { clientSide } from "./sides.server";
import { startersApi } from "./starters/api.server";
import { tasksApi } from "./tasks/api.server";
import { threadsApi } from "./threads/api.server";
import { unreadMailApi } from "./unread-mail/api.server";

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

  starters: startersApi,
  tasks: tasksApi(clientSide),
  threads: threadsApi(clientSide),
  unreadMail: unreadMailApi(clientSide),
  colleagues: myColleaguesApi,
  files: filesApi(clientSide),
  repeats: repeatsApi(clientSide),
};
