import { z } from "zod";
import { idSchema } from "~/platform/schemas";
import { attachmentKinds, parties, workLimits } from "../model";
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

export const fileListShape = z.object({
  client: z.object({ id: z.string(), name: z.string(), timeZone: z.string() }),
  party: z.enum(parties),
  usedBytes: z.number(),
  quotaBytes: z.number(),
  items: z.array(
    attachmentShape.extend({
      createdAt: z.date(),
      /** The latest task, or the conversation, that has it. */
      threadId: z.string().nullable(),
      taskId: z.string().nullable(),
      title: z.string().nullable(),
      taskCount: z.int(),
      /** A repeating task gives it to each task to come. */
      isRepeated: z.boolean(),
      isPrivate: z.boolean(),
      isUnsent: z.boolean(),
      mayRemove: z.boolean(),
    }),
  ),
  nextCursor: z.string().nullable(),
});
export type FileListPage = z.output<typeof fileListShape>;
