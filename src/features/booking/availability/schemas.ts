import { z } from "zod";
import {
  clearable,
  instantOrDateSchema,
  timeZoneSchema,
  webAddressSchema,
  wholeNumber,
} from "~/platform/schemas";
import { DAY_MS } from "~/platform/time/durations";
import { SLOT_WINDOW_MAX_DAYS } from "../model";

const timeProblem = "Enter a time such as 09:00";

const weeklyRangeSchema = z
  .object({
    day: wholeNumber(1, 7),
    from: z.string(timeProblem).regex(/^([01]\d|2[0-3]):[0-5]\d$/, timeProblem),
    to: z.string(timeProblem).regex(/^(([01]\d|2[0-3]):[0-5]\d|24:00)$/, timeProblem),
  })
  .refine((range) => range.from !== range.to || range.from === "00:00", {
    path: ["to"],
    error: "The end must differ from the start",
  });

export const availabilityShape = z.object({
  timeZone: timeZoneSchema,
  weekly: z.array(weeklyRangeSchema, "Give a list of ranges").max(70, "Use at most 70 ranges"),
  noticeHours: wholeNumber(0, 720),
  bufferMinutes: wholeNumber(0, 240),
  horizonDays: wholeNumber(1, 365),
});

export const availabilitySchema = availabilityShape.extend({
  meetingUrl: clearable(webAddressSchema),
});

export const slotWindowSchema = z
  .object({ from: instantOrDateSchema, to: instantOrDateSchema })
  .superRefine(({ from, to }, check) => {
    const days = (to.getTime() - from.getTime()) / DAY_MS;
    const refuse = (message: string) => check.addIssue({ code: "custom", path: ["to"], message });
    if (days < 0) refuse("Give a time after `from`");
    if (days > SLOT_WINDOW_MAX_DAYS) refuse(`Ask for at most ${SLOT_WINDOW_MAX_DAYS} days`);
  });
