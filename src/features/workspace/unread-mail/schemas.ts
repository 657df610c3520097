import { z } from "zod";
import { timeZoneSchema, typedNumber, wholeNumber } from "~/platform/schemas";
import { isQuietHour, mailPaces } from "./model";

const hour = typedNumber(wholeNumber(0, 23));

export const mailChoiceSchema = z
  .object({
    pace: z.enum(mailPaces, "Choose instant, daily or none"),
    dailyHour: hour,
    hasQuietHours: z.boolean("Say whether you have quiet hours"),
    quietFromHour: hour,
    quietUntilHour: hour,
    timeZone: timeZoneSchema,
  })
  .superRefine((choice, check) => {
    const refuse = (field: string, message: string) =>
      check.addIssue({ code: "custom", path: [field], message });
    if (choice.pace === "none" || !choice.hasQuietHours) return;
    if (choice.quietFromHour === choice.quietUntilHour) {
      refuse("quietUntilHour", "Choose an end that differs from the start");
    } else if (choice.pace === "daily" && isQuietHour(choice, choice.dailyHour)) {
      refuse("dailyHour", "Choose a time outside your quiet hours");
    }
  });

export const mailChoiceShape = z.object({
  pace: z.enum(mailPaces),
  dailyHour: z.number(),
  hasQuietHours: z.boolean(),
  quietFromHour: z.number(),
  quietUntilHour: z.number(),
  timeZone: z.string(),
});
