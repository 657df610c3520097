import { z } from "zod";
import { attributionSchema, phoneFitsZone } from "~/features/clients/schemas";
import {
  emailSchema,
  honeypotSchema,
  instantSchema,
  line,
  optional,
  paragraphs,
  requiredLine,
  timeZoneSchema,
  tokenSchema,
  webAddressSchema,
} from "~/platform/schemas";
import { answerLimits } from "../model";

const textOrNumber = z.preprocess(
  (value: string | number) => (typeof value === "number" ? String(value) : value),
  line(60),
);

export const bookAssessmentSchema = z
  .object(
    {
      firstName: requiredLine(answerLimits.name, "Enter your first name"),
      lastName: line(answerLimits.name).default(""),
      email: emailSchema,
      timeZone: timeZoneSchema,
      start: optional(instantSchema),
      phone: optional(line(answerLimits.phone)),
      businessName: optional(line(answerLimits.businessName)),
      websiteUrl: optional(webAddressSchema),
      monthlyRevenue: optional(textOrNumber),
      hoursNeeded: optional(textOrNumber),
      primaryChallenges: optional(
        z.array(line(100), "Send a list of strings").max(20, "Choose at most 20"),
      ).transform((challenges) => [...new Set(challenges)].filter(Boolean)),
      blueprint: optional(paragraphs(answerLimits.blueprint)),
      blueprintTasks: optional(
        z.array(line(100), "Send a list of strings").max(20, "Choose at most 20"),
      ),
      attribution: optional(attributionSchema),
      requestId: optional(line(100)),
      leaveBlank: honeypotSchema,
    },
    "Send a JSON object",
  )
  .check(phoneFitsZone);
export type BookAssessmentInput = z.output<typeof bookAssessmentSchema>;

export const reviewNotesSchema = z.object({
  token: tokenSchema,
  socialLinks: optional(paragraphs(answerLimits.socialLinks)),
  tools: optional(paragraphs(answerLimits.tools)),
  leaveBlank: honeypotSchema,
});
