import { z } from "zod";
import { adminProcedure } from "~/platform/api/procedures.server";
import { idSchema, requiredLine } from "~/platform/schemas";
import { becomeHost } from "../availability/hosts.server";
import { addMyFeed, listMyFeeds, removeMyFeed } from "./my-feeds.server";
import { refreshHostFeeds } from "./refresh-feeds.server";

export const feedsApi = {
  listMine: adminProcedure.handler(({ context }) => listMyFeeds(context)),

  add: adminProcedure
    .input(z.object({ address: requiredLine(2000, "Paste your calendar’s private address") }))
    .handler(({ context, input }) => addMyFeed(context, input.address)),

  refreshMine: adminProcedure.handler(async ({ context }) =>
    refreshHostFeeds(context, await becomeHost(context)),
  ),

  remove: adminProcedure
    .input(z.object({ id: idSchema }))
    .handler(({ context, input }) => removeMyFeed(context, input.id)),
};
