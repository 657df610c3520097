import { z } from "zod";
import { cursorSchema } from "~/platform/db/paging.server";
import { byId } from "~/platform/schemas";
import { whoseWorkspace } from "../members.server";
import { sharer, type Side } from "../sides.server";
import { inWorkspace } from "../tasks/schemas";
import { listClientFiles } from "./list-files.server";
import { fileLimits } from "./model";
import { readFile } from "./read-file.server";
import { removeFile, removeFromRepeat } from "./remove-file.server";
import { attachmentShape, fileListShape, openFileSchema, uploadSchema } from "./schemas";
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
  list: side.reads
    .input(inWorkspace.extend({ cursor: cursorSchema }).prefault({}))
    .output(fileListShape)
    .handler(({ context, input: { clientId, cursor } }) =>
      listClientFiles(sharer(context), whoseWorkspace(sharer(context), clientId), cursor),
    ),
  remove: side.writes
    .input(byId)
    .output(z.void())
    .handler(({ context, input }) => removeFile(sharer(context), input.id)),
  removeFromRepeat: side.writes
    .input(byId)
    .output(z.void())
    .handler(({ context, input }) => removeFromRepeat(sharer(context), input.id)),
});
