import { z } from "zod";
import { activityTypes } from "~/features/clients/model";
import { clientSummarySchema } from "~/features/clients/schemas";
import { allowing } from "~/platform/api/procedures.server";
import { line, optional } from "~/platform/schemas";
import { SEARCH_MAX_LENGTH } from "./model";
import { search } from "./search.server";

const resultsSchema = z.object({
  clients: z.array(
    clientSummarySchema.omit({ priority: true, source: true, createdAt: true }).extend({
      phoneDisplay: z.string().nullable(),
      matchingNote: z
        .string()
        .nullable()
        .describe("Part of the internal notes, if only they match"),
    }),
  ),
  assistants: z.array(z.object({ id: z.string(), name: z.string(), email: z.string() })),
  activities: z.array(
    z.object({
      id: z.int(),
      clientId: z.string(),
      clientName: z.string(),
      type: z.enum(activityTypes),
      description: z.string(),
      createdAt: z.date(),
    }),
  ),
});

export const searchApi = {
  everything: allowing("office")
    .reads.route({
      method: "GET",
      path: "/search",
      summary: "Find clients, assistants and activities",
    })
    .input(z.object({ q: optional(line(SEARCH_MAX_LENGTH)) }))
    .output(resultsSchema)
    .handler(({ context, input }) => search(context, input.q ?? "")),
};
