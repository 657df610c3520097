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

const timeRangeSchema = z
  .object({
    from: z.string(timeProblem).regex(/^([01]\d|2[0-3]):[0-5]\d$/, timeProblem),
    to: z.string(timeProblem).regex(/^(([01]\d|2[0-3]):[0-5]\d|24:00)$/, timeProblem),
  })
  .refine((range) => range.from !== range.to || range.from === "00:00", {
    path: ["to"],
    error: "The end time must be different from the start time",
  });

const weeklyRangeSchema = timeRangeSchema.safeExtend({ day: wholeNumber(1, 7) });

const dateSchema = z.iso.date("Enter a date");

const overrideSchema = z.object({
  startsOn: dateSchema,
  endsOn: dateSchema,
  ranges: z.array(timeRangeSchema, "Give a list of ranges").max(10, "Use at most 10 ranges"),
});

export const overridesSchema = z
  .array(overrideSchema, "Give a list of dates")
  .max(200, "Use at most 200; remove some that have passed")
  .superRefine((overrides, check) => {
    overrides.forEach(({ startsOn, endsOn }, index) => {
      const refuse = (field: string, message: string) =>
        check.addIssue({ code: "custom", path: [index, field], message });
      const earlier = overrides.slice(0, index);
      if (endsOn < startsOn) refuse("endsOn", "The last day cannot be before the first");
      else if (earlier.some((other) => other.startsOn <= endsOn && startsOn <= other.endsOn)) {
        refuse("startsOn", "These dates overlap others in the list");
      }
    });
  });

export const availabilityShape = z.object({
  timeZone: timeZoneSchema,
  weekly: z.array(weeklyRangeSchema, "Give a list of ranges").max(70, "Use at most 70 ranges"),
  noticeHours: wholeNumber(0, 720),
  bufferMinutes: wholeNumber(0, 240),
  horizonDays: wholeNumber(1, 365),
});

/** What is left out of these three stays as it is. */
export const availabilitySchema = availabilityShape.extend({
  meetingUrl: clearable(webAddressSchema),
  dailyCap: clearable(wholeNumber(1, 48)),
  overrides: overridesSchema.optional(),
});

export const slotWindowSchema = z
  .object({ from: instantOrDateSchema, to: instantOrDateSchema })
  .superRefine(({ from, to }, check) => {
    const days = (to.getTime() - from.getTime()) / DAY_MS;
    const refuse = (message: string) => check.addIssue({ code: "custom", path: ["to"], message });
    if (days < 0) refuse("Give a time after `from`");
    if (days > SLOT_WINDOW_MAX_DAYS) refuse(`Ask for at most ${SLOT_WINDOW_MAX_DAYS} days`);
  });
