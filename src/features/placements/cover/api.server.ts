import { z } from "zod";
import { limits } from "~/features/assistants/model";
import { adminProcedure } from "~/platform/api/procedures.server";
import { idSchema, wholeNumber } from "~/platform/schemas";
import { arrangeCover } from "./arrange-cover.server";
import { getAffected, listAffected, listStandIns } from "./queries.server";

const keySchema = z.object({ timeOffId: idSchema, placementId: idSchema });

const standInSchema = keySchema.extend({
  assistantId: z.string("Choose a stand-in").min(1, "Choose a stand-in").pipe(idSchema),
  hoursPerWeek: wholeNumber(1, limits.hoursPerWeek),
  allowOverbooking: z.boolean().optional(),
});

export const coverApi = {
  listAffected: adminProcedure.handler(({ context }) => listAffected(context)),
  listStandIns: adminProcedure
    .input(keySchema)
    .handler(async ({ context, input }) =>
      listStandIns(context, await getAffected(context, input)),
    ),
  giveStandIn: adminProcedure
    .input(standInSchema)
    .handler(({ context, input: { timeOffId, placementId, ...standIn } }) =>
      arrangeCover(context, { timeOffId, placementId, standIn }),
    ),
  doWithout: adminProcedure
    .input(keySchema)
    .handler(({ context, input }) => arrangeCover(context, { ...input, standIn: null })),
};
