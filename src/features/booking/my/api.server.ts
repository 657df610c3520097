import { z } from "zod";
import { anyClient } from "~/platform/api/procedures.server";
import { instantSchema, timeZoneSchema } from "~/platform/schemas";
import { listSlots } from "../availability/offered-slots.server";
import { slotWindowSchema } from "../availability/schemas";
import { bookOwnCall, findOwnHost, getOwnBooking } from "./book-own-call.server";

const bookingShape = z.object({
  /** Null for a client who has neither a plan nor an assistant. */
  range: z
    .object({
      now: z.date(),
      firstStart: z.date().nullable(),
      lastStart: z.date(),
      hostName: z.string().nullable(),
    })
    .nullable(),
  upcoming: z.array(z.object({ id: z.string(), startsAt: z.date(), path: z.string() })),
});

/** A client books a check-in from the client portal. Its own link then moves or cancels it. */
export const myBookingApi = {
  get: anyClient.reads.output(bookingShape).handler(({ context }) => getOwnBooking(context)),
  listSlots: anyClient.reads
    .input(slotWindowSchema)
    .output(z.object({ slots: z.array(z.object({ start: z.date() })) }))
    .handler(async ({ context, input }) => {
      const { scope } = await findOwnHost(context);
      return { slots: await listSlots(context, { start: input.from, end: input.to }, scope) };
    }),
  book: anyClient.writes
    .input(z.object({ start: instantSchema, timeZone: timeZoneSchema }))
    .output(z.object({ id: z.string() }))
    .handler(({ context, input }) => bookOwnCall(context, input)),
};
