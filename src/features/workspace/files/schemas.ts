import { z } from "zod";
import { idSchema } from "~/platform/schemas";
import { attachmentKinds, workLimits } from "../model";
import { inlineForms } from "./model";

export const fileIdsSchema = z
  .array(idSchema)
  .max(workLimits.filesPerMessage, `Send at most ${workLimits.filesPerMessage} files at once`)
  .default([]);

export const attachmentShape = z.object({
  id: z.string(),
  name: z.string(),
  sizeBytes: z.int(),
  kind: z.enum(attachmentKinds),
});
export type Attachment = z.output<typeof attachmentShape>;

export const uploadSchema = z.object({
  threadId: idSchema,
  file: z.file({ error: "Choose a file" }),
});

export const openFileSchema = z.object({ id: idSchema, form: z.enum(inlineForms).optional() });
