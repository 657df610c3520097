import { z } from "zod";
import { sharer, type Side } from "../sides.server";
import { fileLimits } from "./model";
import { readFile } from "./read-file.server";
import { attachmentShape, openFileSchema, uploadSchema } from "./schemas";
import { uploadFile } from "./upload-file.server";

export const filesApi = (side: Side) => ({
  upload: side.writesInSteps
    .meta({ uploadMegabytes: fileLimits.megabytes })
    .input(uploadSchema)
    .output(attachmentShape)
    .handler(({ context, input }) => uploadFile(sharer(context), input.threadId, input.file)),
  get: side.reads
    .input(openFileSchema)
    .output(z.file())
    .handler(({ context, input }) => readFile(sharer(context), input.id, input.form)),
});
