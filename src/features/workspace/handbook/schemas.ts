import { z } from "zod";
import { markdown } from "~/platform/schemas";
import { textEditSchema } from "~/platform/shared-text";
import { handbookParts, workLimits } from "../model";

export const handbookEditSchema = textEditSchema(workLimits.handbook).extend({
  text: markdown(workLimits.handbook),
  part: z.enum(handbookParts),
});

export const handbookShape = z.object({
  goals: z.string(),
  body: z.string(),
  updatedByName: z.string().nullable(),
  updatedAt: z.date().nullable(),
});
