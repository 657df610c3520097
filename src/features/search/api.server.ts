import { z } from "zod";
import { activityTypes } from "~/features/clients/model";
import { clientSummarySchema } from "~/features/clients/schemas";
import { clientSide, sharer, type Side, staffSide } from "~/features/workspace/index.server";
import { allowing } from "~/platform/api/procedures.server";
import { idSchema, line, optional } from "~/platform/schemas";
import { SEARCH_MAX_LENGTH } from "./model";
import { searchWork } from "./search-work.server";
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

const workSearch = (side: Side) =>
  side.reads
    .input(z.object({ clientId: optional(idSchema), q: optional(line(SEARCH_MAX_LENGTH)) }))
    .output(
      z.array(
        z.object({
          ...{ id: z.string(), path: z.string(), title: z.string(), excerpt: z.string() },
          ...{ label: z.string(), clientName: z.string().nullable(), at: z.date() },
        }),
      ),
    )
    .handler(({ context, input }) => searchWork(sharer(context), input.clientId, input.q ?? ""));

export const searchApi = {
  workspace: workSearch(staffSide),
  my: workSearch(clientSide),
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
