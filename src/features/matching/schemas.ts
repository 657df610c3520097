import { z } from "zod";
import { skillsSchema, toolsAndLanguages } from "~/features/assistants/skills/schemas";
import {
  byClient,
  calendarDateSchema,
  idSchema,
  optional,
  paragraphs,
  requiredLine,
  timeZoneSchema,
  typedNumber,
  wholeNumber,
} from "~/platform/schemas";
import { searchLimits as limits, SHORTLIST_SIZE } from "./model";

export const byAssistant = z.object({ assistantId: idSchema });
export const byCandidate = byClient.extend(byAssistant.shape);
export const reasonSchema = z.object({ reason: optional(paragraphs(limits.reason)) });

const allowOverbooking = z.boolean().optional();

export const briefSchema = z.object({
  skills: skillsSchema.min(1, "Choose at least one skill"),
  ...toolsAndLanguages,
  hoursPerMonth: typedNumber(wholeNumber(1, limits.hoursPerMonth)),
  overlapHours: typedNumber(wholeNumber(0, limits.overlapHours)).describe(
    "Hours of overlap with the client's 9-to-5 working day",
  ),
  timeZone: timeZoneSchema,
  isUsOnly: z.boolean().default(false),
  notes: paragraphs(limits.notes).default(""),
});

export const shortlistSchema = byClient.extend({
  candidates: z
    .array(
      byAssistant.extend({ why: requiredLine(limits.why, "Say why this assistant is a good fit") }),
    )
    .min(1, "Choose at least one candidate")
    .max(SHORTLIST_SIZE, "Choose at most three candidates")
    .refine(
      (all) => new Set(all.map((one) => one.assistantId.toLowerCase())).size === all.length,
      "Choose each candidate only once",
    ),
  holdsUntil: optional(calendarDateSchema).describe("The last day on which their hours are held"),
  allowOverbooking,
});

export const holdsSchema = byClient.extend({ holdsUntil: calendarDateSchema, allowOverbooking });

export const choiceSchema = byCandidate.extend({
  startsOn: optional(calendarDateSchema).describe(
    "The assistant's first day, if no offer will set it",
  ),
  allowOverbooking,
});

export const firstDaySchema = byClient.extend({ startsOn: calendarDateSchema, allowOverbooking });

export const replacementSchema = reasonSchema.extend({
  assistantId: optional(idSchema).describe(
    "The assistant to replace. Defaults to the client's lead assistant",
  ),
});
