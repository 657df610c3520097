import { z } from "zod";
import { allowing } from "~/platform/api/procedures.server";
import { idSchema, requiredLine } from "~/platform/schemas";
import { becomeHost } from "../availability/hosts.server";
import { addMyFeed, listMyFeeds, removeMyFeed } from "./my-feeds.server";
import { refreshHostFeeds } from "./refresh-feeds.server";

export const feedsApi = {
  listMine: allowing("clients").reads.handler(({ context }) => listMyFeeds(context)),

  add: allowing("clients")
    .writesInSteps.input(
      z.object({ address: requiredLine(2000, "Paste your calendar’s private address") }),
    )
    .handler(({ context, input }) => addMyFeed(context, input.address)),

  refreshMine: allowing("clients").writesInSteps.handler(async ({ context }) =>
    refreshHostFeeds(context, await becomeHost(context)),
  ),

  remove: allowing("clients")
    .writes.input(z.object({ id: idSchema }))
    .handler(({ context, input }) => removeMyFeed(context, input.id)),
};
