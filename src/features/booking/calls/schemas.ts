import { z } from "zod";
import { idSchema, optional } from "~/platform/schemas";
import { callKinds, callStatuses } from "../model";

export const callRequestSchema = z.object({
  clientId: z.string("Choose a client").min(1, "Choose a client").pipe(idSchema),
  hostId: z.string("Choose a host").pipe(idSchema),
  kind: z.enum(callKinds, `Use one of: ${callKinds.join(", ")}`),
  candidateId: optional(idSchema).describe("For an interview, the assistant to invite"),
});

export const callSchema = z.object({
  id: z.string(),
  clientId: z.string(),
  hostId: z.string(),
  hostName: z.string(),
  kind: z.enum(callKinds),
  candidateId: z.string().nullable(),
  status: z.enum(callStatuses),
  startsAt: z.date(),
  endsAt: z.date(),
  guestName: z.string(),
  guestEmail: z.string(),
  guestTimeZone: z.string(),
});
