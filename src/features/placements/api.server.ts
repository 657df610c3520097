import { z } from "zod";
import { anyAssistant } from "~/features/assistants/index.server";
import { limits } from "~/features/assistants/model";
import { allowing } from "~/platform/api/procedures.server";
import {
  byClient,
  byId,
  calendarDateSchema,
  idSchema,
  optional,
  wholeNumber,
} from "~/platform/schemas";
import { assignAssistant, makeLead } from "./team/assign-assistant.server";
import { endPlacement } from "./team/end-placement.server";
import { previewTeam } from "./team/preview.server";
import { clientOfPlacement } from "./team/settle-team.server";
import { getMyClient, listMyClients, listMyWaitingClients, listPlacements } from "./queries.server";

const idShape = z.object({ id: z.string() });
const text = z.string().nullable();

const assignmentSchema = byClient.extend({
  assistantId: z.string("Choose an assistant").min(1, "Choose an assistant").pipe(idSchema),
  hoursPerWeek: wholeNumber(1, limits.hoursPerWeek),
  replacesId: optional(idSchema).describe("The placement that this one takes over from"),
  startsOn: optional(calendarDateSchema).describe(
    "The assistant's first day. Defaults to today, or to the first day of a replaced assistant who has yet to begin. For an assistant who is already due to start, it moves that day",
  ),
  hoursFrom: optional(calendarDateSchema).describe(
    "For an assistant who already works with the client: when the new hours begin. Defaults to today",
  ),
  allowOverbooking: z.boolean().optional(),
});

const nameShape = z.object({ firstName: z.string(), lastName: z.string() });

const myClientShape = nameShape.extend({
  id: z.string(),
  email: text,
  phone: text,
  phoneDisplay: text,
  businessName: text,
  websiteUrl: text,
  primaryChallenges: z.array(z.string()),
  timeZone: text,
  hoursPerWeek: z.int(),
  startsOn: z.string(),
  openTasks: z.int(),
});

const waitingClientShape = nameShape.extend({
  id: z.string(),
  businessName: text,
  hoursPerWeek: z.int(),
  startsOn: z.string(),
  endsOn: text,
  isUpcoming: z.boolean(),
});

export const placementsApi = {
  listOfClient: allowing("clients")
    .reads.input(byClient)
    .handler(({ context, input }) => listPlacements(context, input)),
  listOfAssistant: allowing("clients")
    .reads.input(z.object({ assistantId: idSchema }))
    .handler(({ context, input }) => listPlacements(context, input)),
  assign: allowing("clients")
    .writes.route({
      method: "POST",
      path: "/placements",
      summary: "Assign an assistant to a client",
    })
    .input(assignmentSchema)
    .output(idShape)
    .handler(({ context, input }) => assignAssistant(context, input)),
  end: allowing("clients")
    .writes.route({
      method: "POST",
      path: "/placements/{id}/end",
      summary: "End a placement today",
    })
    .input(byId)
    .output(idShape)
    .handler(async ({ context, input }) => {
      await endPlacement(context, input.id);
      return input;
    }),
  previewAssign: allowing("clients")
    .reads.input(assignmentSchema)
    .handler(({ context, input }) =>
      previewTeam(context, input.clientId, (ctx) =>
        assignAssistant(ctx, { ...input, allowOverbooking: true }),
      ),
    ),
  previewEnd: allowing("clients")
    .reads.input(byId)
    .handler(async ({ context, input: { id } }) =>
      previewTeam(context, await clientOfPlacement(context, id), (ctx) => endPlacement(ctx, id)),
    ),
  makeLead: allowing("clients")
    .writes.input(byId)
    .handler(({ context, input }) => makeLead(context, input.id)),

  listMyClients: anyAssistant.reads
    .output(z.array(myClientShape))
    .handler(({ context }) => listMyClients(context, context.assistantId)),
  listMyWaitingClients: anyAssistant.reads
    .output(z.array(waitingClientShape))
    .handler(({ context }) => listMyWaitingClients(context, context.assistantId)),
  getMyClient: anyAssistant.reads
    .input(byClient)
    .output(myClientShape)
    .handler(({ context, input }) => getMyClient(context, context.assistantId, input.clientId)),
};
