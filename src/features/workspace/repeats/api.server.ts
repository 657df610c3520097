import { z } from "zod";
import { editSchema } from "~/platform/edits";
import { byId, calendarDateSchema, idSchema, optional } from "~/platform/schemas";
import { fileIdsSchema } from "../files/schemas";
import { whoseWorkspace } from "../members.server";
import { sharer, type Side } from "../sides.server";
import { inWorkspace } from "../tasks/schemas";
import {
  attachToRepeat,
  editRepeat,
  listRepeats,
  previewRepeat,
  stopRepeat,
} from "./change-repeat.server";
import { repeatShape, ruleSchema } from "./schemas";
import { startRepeat } from "./start-repeat.server";

export const repeatsApi = (side: Side) => ({
  list: side.reads
    .input(inWorkspace.prefault({}))
    .output(z.array(repeatShape))
    .handler(({ context, input }) =>
      listRepeats(sharer(context), whoseWorkspace(sharer(context), input.clientId)),
    ),
  preview: side.reads
    .input(
      inWorkspace.extend({
        repeat: ruleSchema,
        dueOn: optional(calendarDateSchema),
        repeatId: optional(idSchema),
      }),
    )
    .output(z.object({ words: z.string(), dates: z.array(z.string()) }))
    .handler(({ context, input }) =>
      previewRepeat(sharer(context), whoseWorkspace(sharer(context), input.clientId), input),
    ),
  start: side.writes
    .input(z.object({ taskId: idSchema, repeat: ruleSchema }))
    .output(z.object({ id: z.string() }))
    .handler(({ context, input }) => startRepeat(sharer(context), input.taskId, input.repeat)),
  edit: side.writes
    .input(editSchema.extend(byId.shape))
    .output(z.void())
    .handler(({ context, input }) => editRepeat(sharer(context), input.id, input)),
  attach: side.writes
    .input(byId.extend({ fileIds: fileIdsSchema }))
    .output(z.void())
    .handler(({ context, input }) => attachToRepeat(sharer(context), input.id, input.fileIds)),
  stop: side.writes
    .input(byId)
    .output(z.void())
    .handler(({ context, input }) => stopRepeat(sharer(context), input.id)),
});
