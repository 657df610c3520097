import { z } from "zod";
import { anyone, publicForm } from "~/platform/api/procedures.server";
import { instantSchema, timeZoneSchema, tokenSchema } from "~/platform/schemas";
import { getBookingRange, guestScope, listSlots } from "../availability/offered-slots.server";
import { slotWindowSchema } from "../availability/schemas";
import { cancelCall, moveCall } from "./change-call.server";
import { describeToGuest, findCallByToken, writeCalendarFile } from "./guest-call.server";

const linkSchema = z.object({ token: tokenSchema });

/** What a guest can do with her private link. She acts as herself, whoever is signed in. */
export const guestCallApi = {
  get: anyone.reads.input(linkSchema).handler(async ({ context, input }) => {
    const call = await findCallByToken(context, input.token);
    return {
      call: await describeToGuest(context, call),
      range: await getBookingRange(context, await guestScope(context, call)),
    };
  }),

  getCalendarFile: anyone.reads
    .input(linkSchema)
    .handler(async ({ context, input }) =>
      writeCalendarFile(context, await findCallByToken(context, input.token)),
    ),

  listSlots: anyone.reads
    .input(linkSchema.extend({ window: slotWindowSchema }))
    .handler(async ({ context, input: { token, window } }) => {
      const call = await findCallByToken(context, token);
      const scope = await guestScope(context, call);
      const slots = await listSlots(context, { start: window.from, end: window.to }, scope);
      return { slots: slots.filter(({ start }) => start.getTime() !== call.startsAt.getTime()) };
    }),

  move: publicForm.writes
    .input(linkSchema.extend({ start: instantSchema, timeZone: timeZoneSchema }))
    .handler(async ({ context, input }) => {
      await moveCall({ ...context, actor: null }, input);
    }),

  cancel: publicForm.writes.input(linkSchema).handler(async ({ context, input }) => {
    await cancelCall({ ...context, actor: null }, input.token);
  }),
};
