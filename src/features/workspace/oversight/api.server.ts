import { z } from "zod";
import { allowing } from "~/platform/api/procedures.server";
import { offsetSchema } from "~/platform/db/paging.server";
import { byId } from "~/platform/schemas";
import { byThread } from "../threads/schemas";
import { countConcerns, listConcern } from "./concerns.server";
import { concerns } from "./model";
import { setNeedsAnswer } from "./needs-answer.server";

export const oversightApi = {
  count: allowing("clients").reads.handler(({ context }) => countConcerns(context)),
  list: allowing("clients")
    .reads.input(z.object({ concern: z.enum([...concerns, "unused"]), cursor: offsetSchema }))
    .handler(({ context, input }) => listConcern(context, input.concern, input.cursor)),
  setNeedsAnswer: allowing("clients")
    .writes.input(byThread.extend({ ...byId.shape, needsAnswer: z.boolean() }))
    .handler(({ context, input }) => setNeedsAnswer(context, input)),
};
