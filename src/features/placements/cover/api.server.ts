import { z } from "zod";
import { limits } from "~/features/assistants/model";
import { allowing } from "~/platform/api/procedures.server";
import { idSchema, wholeNumber } from "~/platform/schemas";
import { previewTeam } from "../team/preview.server";
import { arrangeCover } from "./arrange-cover.server";
import { getAffected, listAffected, listStandIns } from "./queries.server";

const keySchema = z.object({ timeOffId: idSchema, placementId: idSchema });

const standInSchema = keySchema.extend({
  assistantId: z.string("Choose a stand-in").min(1, "Choose a stand-in").pipe(idSchema),
  hoursPerWeek: wholeNumber(1, limits.hoursPerWeek),
  allowOverbooking: z.boolean().optional(),
});

export const coverApi = {
  listAffected: allowing("clients").reads.handler(({ context }) => listAffected(context)),
  listStandIns: allowing("clients")
    .reads.input(keySchema)
    .handler(async ({ context, input }) =>
      listStandIns(context, await getAffected(context, input)),
    ),
  previewStandIn: allowing("clients")
    .reads.input(standInSchema)
    .handler(async ({ context, input: { timeOffId, placementId, ...wanted } }) => {
      const standIn = { ...wanted, allowOverbooking: true };
      const { clientId } = await getAffected(context, { timeOffId, placementId });
      return previewTeam(context, clientId, (ctx) =>
        arrangeCover(ctx, { timeOffId, placementId, standIn }),
      );
    }),
  giveStandIn: allowing("clients")
    .writes.input(standInSchema)
    .handler(({ context, input: { timeOffId, placementId, ...standIn } }) =>
      arrangeCover(context, { timeOffId, placementId, standIn }),
    ),
  doWithout: allowing("clients")
    .writes.input(keySchema)
    .handler(({ context, input }) => arrangeCover(context, { ...input, standIn: null })),
};
