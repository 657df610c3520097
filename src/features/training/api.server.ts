import { z } from "zod";
import { adminProcedure } from "~/platform/api/procedures.server";
import { idSchema } from "~/platform/schemas";
import { progressOf } from "./model";
import { standingsOf } from "./standings.server";

export const trainingApi = {
  getProgress: adminProcedure
    .input(z.object({ assistantId: idSchema }))
    .handler(async ({ context, input }) =>
      progressOf(await standingsOf(context, input.assistantId)),
    ),
};
