import { z } from "zod";
import { clientOrColleague } from "~/platform/api/procedures.server";
import { workKinds } from "../model";
import { taskSchema } from "../tasks/schemas";
import { starterKeys } from "./catalog";
import { addStarter, listStarters } from "./starters.server";

const key = z.enum(starterKeys, "Choose a starter task");

const starterShape = z.object({
  key,
  title: z.string(),
  details: z.string(),
  kind: z.enum(workKinds),
  repeatWords: z.string().nullable(),
  isFromBlueprint: z.boolean(),
});

export const startersApi = {
  list: clientOrColleague.reads
    .output(z.object({ isNew: z.boolean(), items: z.array(starterShape) }))
    .handler(({ context }) => listStarters(context, context.clientId)),
  add: clientOrColleague.writes
    .input(
      taskSchema
        .pick({ title: true, details: true, dueOn: true })
        .extend({ starter: key, repeats: z.boolean().default(false) }),
    )
    .output(z.object({ id: z.string() }))
    .handler(({ context, input }) => addStarter(context, context.clientId, input)),
};
