import { z } from "zod";
import { adminProcedure } from "~/platform/api/procedures.server";
import { cursorSchema, pageOf } from "~/platform/db/paging.server";
import { idSchema, line, optional } from "~/platform/schemas";
import { setReplied } from "./enquiries.server";
import { getClient, listActivities, listClients } from "./queries.server";
import { attributionShape, prioritySchema, stageSchema } from "./schemas";
import { updateClient } from "./update-client.server";

const clientSummarySchema = z.object({
  id: z.string(),
  firstName: z.string(),
  lastName: z.string(),
  email: z.string().nullable(),
  phone: z.string().nullable(),
  businessName: z.string().nullable(),
  stage: stageSchema,
  priority: prioritySchema,
  source: z.string(),
  createdAt: z.date(),
});

const clientSchema = clientSummarySchema.extend({
  phoneDisplay: z.string().nullable(),
  websiteUrl: z.string().nullable(),
  monthlyRevenue: z.string().nullable(),
  hoursNeeded: z.string().nullable(),
  primaryChallenges: z.array(z.string()),
  timeZone: z.string().nullable(),
  attribution: attributionShape.nullable(),
});

export const clientsApi = {
  list: adminProcedure
    .route({ method: "GET", path: "/clients", summary: "List clients, newest first" })
    .input(
      z.object({
        q: optional(line(200)),
        stage: optional(stageSchema),
        cursor: optional(cursorSchema),
      }),
    )
    .output(pageOf(clientSummarySchema))
    .handler(({ context, input }) => listClients(context, input)),

  get: adminProcedure
    .route({ method: "GET", path: "/clients/{id}", summary: "Read a client" })
    .input(z.object({ id: idSchema }))
    .output(clientSchema)
    .handler(({ context, input }) => getClient(context, input.id)),

  update: adminProcedure
    .route({ method: "PATCH", path: "/clients/{id}", summary: "Change a client" })
    .input(
      z.object({
        id: idSchema,
        stage: stageSchema.optional(),
        priority: prioritySchema.optional(),
      }),
    )
    .output(clientSchema)
    .handler(async ({ context, input }) => {
      await updateClient(context, input);
      return getClient(context, input.id);
    }),

  listActivities: adminProcedure
    .input(z.object({ clientId: idSchema, cursor: optional(z.int()) }))
    .handler(({ context, input }) => listActivities(context, input.clientId, input.cursor)),

  setReplied: adminProcedure
    .input(z.object({ enquiryId: idSchema, isReplied: z.boolean() }))
    .handler(({ context, input }) => setReplied(context, input.enquiryId, input.isReplied)),
};
