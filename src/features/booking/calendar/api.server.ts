import { z } from "zod";
import { allowing, anyone } from "~/platform/api/procedures.server";
import { idSchema, optional, tokenSchema } from "~/platform/schemas";
import { slotWindowSchema } from "../availability/schemas";
import { getCalendar } from "./queries.server";
import { getMySubscription, setMySubscription, writeSubscription } from "./subscription.server";

export const calendarApi = {
  get: allowing("clients")
    .reads.input(slotWindowSchema.safeExtend({ hostId: optional(idSchema) }))
    .handler(({ context, input }) =>
      getCalendar(context, { start: input.from, end: input.to }, input.hostId),
    ),

  getMySubscription: allowing("clients").reads.handler(({ context }) => getMySubscription(context)),

  setMySubscription: allowing("clients")
    .writes.input(z.object({ isOn: z.boolean() }))
    .handler(({ context, input }) => setMySubscription(context, input.isOn)),

  readSubscription: anyone.reads
    .input(z.object({ token: tokenSchema }))
    .handler(({ context, input }) => writeSubscription(context, input.token)),
};
