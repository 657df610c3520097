import { z } from "zod";
import { allowing, anyone } from "~/platform/api/procedures.server";
import { editSchema } from "~/platform/edits";
import { listMyCallsOnDaysOff } from "./calls-on-days-off.server";
import { editMyHours } from "./edit-hours.server";
import { getMyAvailability } from "./hosts.server";
import { getBookingRange, listSlots } from "./offered-slots.server";
import { saveMyHours } from "./save-hours.server";
import {
  availabilitySchema,
  availabilityShape,
  overridesSchema,
  slotWindowSchema,
} from "./schemas";

const savedAvailabilitySchema = availabilityShape.extend({
  meetingUrl: z.string().nullable(),
  dailyCap: z.int().nullable(),
  overrides: overridesSchema,
});

export const availabilityApi = {
  listSlots: anyone.reads
    .route({ method: "GET", path: "/slots", summary: "List available times, for up to 62 days" })
    .input(slotWindowSchema)
    .output(z.object({ slots: z.array(z.object({ start: z.date(), end: z.date() })) }))
    .handler(async ({ context, input }) => ({
      slots: await listSlots(context, { start: input.from, end: input.to }),
    })),

  getBookingRange: anyone.reads.handler(({ context }) => getBookingRange(context)),

  getMine: allowing("clients")
    .reads.route({ method: "GET", path: "/availability", summary: "Read your availability" })
    .output(savedAvailabilitySchema)
    .handler(({ context }) => getMyAvailability(context)),

  setMine: allowing("clients")
    .writes.route({ method: "PUT", path: "/availability", summary: "Set your availability" })
    .input(availabilitySchema)
    .output(savedAvailabilitySchema)
    .handler(async ({ context, input }) => {
      await saveMyHours(context, input);
      return getMyAvailability(context);
    }),

  listMyCallsOnDaysOff: allowing("clients").reads.handler(({ context }) =>
    listMyCallsOnDaysOff(context),
  ),

  editMine: allowing("clients")
    .writes.input(editSchema)
    .handler(({ context, input }) => editMyHours(context, input)),
};
