import { z } from "zod";
import { adminProcedure, publicProcedure } from "~/platform/api/procedures.server";
import { idSchema, optional, tokenSchema } from "~/platform/schemas";
import { slotWindowSchema } from "../availability/schemas";
import { getCalendar } from "./queries.server";
import { getMySubscription, setMySubscription, writeSubscription } from "./subscription.server";

export const calendarApi = {
  get: adminProcedure
    .input(slotWindowSchema.safeExtend({ hostId: optional(idSchema) }))
    .handler(({ context, input }) =>
      getCalendar(context, { start: input.from, end: input.to }, input.hostId),
    ),

  getMySubscription: adminProcedure.handler(({ context }) => getMySubscription(context)),

  setMySubscription: adminProcedure
    .input(z.object({ isOn: z.boolean() }))
    .handler(({ context, input }) => setMySubscription(context, input.isOn)),

  readSubscription: publicProcedure
    .input(z.object({ token: tokenSchema }))
    .handler(({ context, input }) => writeSubscription(context, input.token)),
};
