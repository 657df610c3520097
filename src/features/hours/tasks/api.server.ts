import { z } from "zod";
import { allowing } from "~/platform/api/procedures.server";
import { byId } from "~/platform/schemas";
import { listTimeOnTask } from "./time-on-task.server";

const dayShape = z.object({
  workedOn: z.string(),
  assistantId: z.string(),
  assistantName: z.string(),
  minutes: z.int(),
});

export const taskTimeApi = {
  listTime: allowing("ownWork", "hours")
    .reads.input(byId)
    .output(z.array(dayShape))
    .handler(({ context, input }) => listTimeOnTask(context, input.id)),
};
