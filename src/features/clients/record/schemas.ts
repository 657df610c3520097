import { z } from "zod";
import {
  clearable,
  emailSchema,
  idSchema,
  instantSchema,
  line,
  paragraphs,
  requiredLine,
  timeZoneSchema,
  webAddressSchema,
} from "~/platform/schemas";
import { handwrittenTypes } from "../model";
import { normalizePhone } from "../phone";
import { churnReasonSchema, phoneSchema, prioritySchema, stageSchema } from "../schemas";

const firstName = requiredLine(80, "Enter a first name");

/** What is left out stays as it is; null or blank clears it. */
const details = {
  lastName: line(80).optional(),
  email: clearable(emailSchema),
  otherEmails: z.array(emailSchema).max(20, "Keep at most 20 other addresses").optional(),
  phone: clearable(phoneSchema.transform((typed) => normalizePhone(typed))),
  businessName: clearable(line(120)),
  websiteUrl: clearable(webAddressSchema),
  monthlyRevenue: clearable(line(60)),
  hoursNeeded: clearable(line(60)),
  primaryChallenges: z
    .array(line(100), "Send a list of strings")
    .max(20, "Keep at most 20")
    .transform((challenges) => [...new Set(challenges)].filter(Boolean))
    .optional(),
  timeZone: clearable(timeZoneSchema),
  source: requiredLine(300, "Enter where the client came from, such as referral")
    .toLowerCase()
    .optional(),
  createdAt: instantSchema.optional().describe("When the client first made contact"),
  stage: stageSchema.optional(),
  churnReason: churnReasonSchema,
  priority: prioritySchema.optional(),
};

export const newClientSchema = z.object({ firstName, ...details }, "Send a JSON object");
export type NewClient = z.output<typeof newClientSchema>;

export const clientChangesSchema = z.object({
  id: idSchema,
  firstName: firstName.optional(),
  ...details,
  isArchived: z.boolean("Use true or false").optional(),
});
export type ClientChanges = z.output<typeof clientChangesSchema>;

export const noteSchema = z.object({
  type: z.enum(handwrittenTypes, `Use one of: ${handwrittenTypes.join(", ")}`).default("note"),
  description: paragraphs(10_000).min(1, "Write what happened"),
});
export type Note = z.output<typeof noteSchema>;
