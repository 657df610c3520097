import { z } from "zod";
import { calendarDateSchema, idSchema, line, optional, requiredLine } from "~/platform/schemas";
import { itemLinkProblem } from "./item-link";
import { toolLimits } from "./model";

const itemUrlSchema = line(toolLimits.link).superRefine((typed, check) => {
  const message = itemLinkProblem(typed);
  if (message) check.addIssue({ code: "custom", message });
});

const assistantIdSchema = z
  .string("Choose an assistant")
  .min(1, "Choose an assistant")
  .pipe(idSchema);

export const grantSchema = z.object({
  tool: requiredLine(toolLimits.name, "Name the tool"),
  itemUrl: optional(itemUrlSchema),
  sinceOn: calendarDateSchema,
});

export const newGrantSchema = grantSchema.extend({ assistantId: assistantIdSchema });
export type NewGrant = z.output<typeof newGrantSchema>;

export const copySchema = z.object({
  assistantId: assistantIdSchema,
  ids: z
    .array(idSchema, "Choose at least one tool")
    .min(1, "Choose at least one tool")
    .max(toolLimits.openPerClient, `Choose at most ${toolLimits.openPerClient} tools`),
});
export type Copy = z.output<typeof copySchema>;

const grantShape = z.object({
  id: z.string(),
  tool: z.string(),
  itemUrl: z.string().nullable(),
  sinceOn: z.string(),
  assistantName: z.string(),
  revokedAt: z.date().nullable(),
  revokedByName: z.string().nullable(),
});
const assistantShape = z.object({ id: z.string(), name: z.string() });

export const toolListShape = z.object({
  today: z.string(),
  inUse: z.array(grantShape),
  /** One for each assistant who has left. */
  checklists: z.array(assistantShape.extend({ grants: z.array(grantShape) })),
  revoked: z.array(grantShape),
  /** Those whom the reader can add an entry for. */
  assistants: z.array(assistantShape),
  /** Assistants who have no entry yet, with the others' entries that could be copied for them. */
  newcomers: z.array(assistantShape.extend({ grants: z.array(grantShape) })),
});
export type ToolList = z.output<typeof toolListShape>;
export type ToolGrant = ToolList["inUse"][number];
