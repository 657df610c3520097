import { z } from "zod";
import { textEditSchema } from "~/platform/shared-text";
import { handbookParts, workLimits } from "../model";

export const handbookEditSchema = textEditSchema(workLimits.handbook).extend({
  part: z.enum(handbookParts),
});

export const handbookShape = z.object({
  goals: z.string(),
  body: z.string(),
  updatedByName: z.string().nullable(),
  updatedAt: z.date().nullable(),
});
