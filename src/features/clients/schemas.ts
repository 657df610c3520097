import { z } from "zod";
import { line, toLine } from "~/platform/schemas";
import { type Attribution, attributionFields } from "./attribution";
import { priorities, stages } from "./model";
import { normalizePhone } from "./phone";

const ATTRIBUTION_MAX_LENGTH = 300;

export const stageSchema = z.enum(stages, `Use one of: ${stages.join(", ")}`);
export const prioritySchema = z.enum(priorities, `Use one of: ${priorities.join(", ")}`);

/** Checks the number, and leaves it as she typed it. */
export const phoneSchema = line(40).refine(
  normalizePhone,
  "Check this number. Outside the US and Canada, start with the country code, such as +44",
);

export const attributionShape = z.object(
  Object.fromEntries(attributionFields.map((field) => [field, z.string().nullish()])),
);

/** She never typed these and cannot correct them, so a long one is cut rather than refused. */
export const attributionSchema = attributionShape.transform((sent): Attribution | null => {
  const entries = Object.entries(sent)
    .map(([field, value]) => [field, toLine((value ?? "").slice(0, ATTRIBUTION_MAX_LENGTH))])
    .filter(([, value]) => value);
  return entries.length > 0 ? (Object.fromEntries(entries) as Attribution) : null;
});
