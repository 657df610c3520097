import { z } from "zod";
import { CHURN_REASON_MAX_LENGTH } from "~/features/clients/model";
import { calendarDateSchema, line, optional } from "~/platform/schemas";

export const reasonSchema = optional(line(CHURN_REASON_MAX_LENGTH));

export const pauseSchema = z.object({
  startsOn: calendarDateSchema.describe("The first day without service"),
  resumesOn: optional(calendarDateSchema).describe("The first day back, if it is known"),
});
export const resumeSchema = z.object({
  resumesOn: calendarDateSchema.describe("The first day back"),
});
export const endSchema = z.object({ lastDay: calendarDateSchema, reason: reasonSchema });

export const serviceChangeSchema = z.discriminatedUnion("kind", [
  pauseSchema.extend({ kind: z.literal("pause") }),
  resumeSchema.extend({ kind: z.literal("resume") }),
  endSchema.extend({ kind: z.literal("end") }),
  z.object({ kind: z.literal("call_off"), reason: reasonSchema }),
  z.object({ kind: z.literal("take_back_pause") }),
  z.object({ kind: z.literal("take_back_resume") }),
  z.object({ kind: z.literal("take_back_end") }),
]);

export type ServiceChange = z.output<typeof serviceChangeSchema>;

export const stopsService = ({ kind }: Pick<ServiceChange, "kind">) =>
  ["pause", "end", "call_off"].includes(kind);
