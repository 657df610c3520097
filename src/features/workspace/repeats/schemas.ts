import { z } from "zod";
import { calendarDateSchema, idSchema, line, optional } from "~/platform/schemas";
import { attachmentShape } from "../files/schemas";
import { briefSchema, briefShape } from "../tasks/schemas";
import { ruleProblem, tidyRule } from "./rule-parts";

export const ruleSchema = line(300, "Choose how it repeats")
  .overwrite(tidyRule)
  .superRefine((rule, check) => {
    const message = ruleProblem(rule);
    if (message) check.addIssue({ code: "custom", message });
  })
  .describe("An RRULE, such as FREQ=WEEKLY;BYDAY=MO,TH");

export const repeatSchema = briefSchema.extend({
  repeat: ruleSchema,
  nextOn: calendarDateSchema,
  procedureId: optional(idSchema),
});
export const staffRepeatSchema = repeatSchema.extend({ assistantId: optional(idSchema) });

export const repeatShape = briefShape.extend({
  repeat: z.string(),
  words: z.string(),
  /** The due date of the next task that it will add. Null once it has stopped. */
  nextOn: z.string().nullable(),
  /** The procedure that says how it is done. */
  procedureId: z.string().nullable(),
  procedureTitle: z.string().nullable(),
  files: z.array(attachmentShape),
});
