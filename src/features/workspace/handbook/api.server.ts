import { z } from "zod";
import { cursorSchema } from "~/platform/db/paging.server";
import { editSchema } from "~/platform/edits";
import { byId, idSchema, optional, wholeNumber } from "~/platform/schemas";
import { textEditSchema } from "~/platform/shared-text";
import { whoseWorkspace } from "../members.server";
import { sharer, type Side } from "../sides.server";
import { inWorkspace } from "../tasks/schemas";
import {
  addProcedure,
  deleteProcedure,
  editProcedure,
  eraseHistory,
  restoreVersion,
  setArchived,
} from "./change-procedure.server";
import { draftFromTask } from "./from-task.server";
import { saveGoals } from "./goals.server";
import { handbookLimits } from "./model";
import { getHandbook, getProcedure, getVersion, listVersions } from "./read-handbook.server";
import {
  contentShape,
  handbookShape,
  procedureSchema,
  procedureShape,
  versionHeadShape,
} from "./schemas";

const text = z.string().nullable();
const byVersion = byId.extend({ number: wholeNumber(1, 1_000_000) });

export const handbookApi = (side: Side) => ({
  get: side.reads
    .input(inWorkspace.prefault({}))
    .output(handbookShape)
    .handler(({ context, input }) =>
      getHandbook(sharer(context), whoseWorkspace(sharer(context), input.clientId)),
    ),
  saveGoals: side.writes
    .input(textEditSchema(handbookLimits.goals).extend(inWorkspace.shape))
    .output(z.void())
    .handler(({ context, input }) =>
      saveGoals(sharer(context), whoseWorkspace(sharer(context), input.clientId), input),
    ),
});

export const proceduresApi = (side: Side) => ({
  get: side.reads
    .input(byId)
    .output(procedureShape)
    .handler(({ context, input }) => getProcedure(sharer(context), input.id)),
  draftFromTask: side.reads
    .input(z.object({ taskId: idSchema }))
    .output(
      contentShape.extend({
        clientId: z.string(),
        messagesLeftOut: z.int(),
        /** Set if the task repeats, with the procedure that it points to now. */
        repeat: z.object({ procedureTitle: text }).nullable(),
      }),
    )
    .handler(({ context, input }) => draftFromTask(sharer(context), input.taskId)),
  listVersions: side.reads
    .input(byId.extend({ cursor: cursorSchema }))
    .output(z.object({ items: z.array(versionHeadShape), nextCursor: text }))
    .handler(({ context, input }) => listVersions(sharer(context), input.id, input.cursor)),
  getVersion: side.reads
    .input(byVersion)
    .output(versionHeadShape.extend(contentShape.shape))
    .handler(({ context, input }) => getVersion(sharer(context), input.id, input.number)),

  add: side.writes
    .input(
      procedureSchema.extend({
        ...inWorkspace.shape,
        ...{ taskId: optional(idSchema), linksRepeat: z.boolean().default(false) },
      }),
    )
    .output(z.object({ id: z.string() }))
    .handler(({ context, input }) =>
      addProcedure(sharer(context), whoseWorkspace(sharer(context), input.clientId), input),
    ),
  edit: side.writes
    .input(editSchema.extend(byId.shape))
    .output(z.void())
    .handler(({ context, input }) => editProcedure(sharer(context), input.id, input)),
  restoreVersion: side.writes
    .input(byVersion)
    .output(z.void())
    .handler(({ context, input }) => restoreVersion(sharer(context), input.id, input.number)),
  setArchived: side.writes
    .input(byId.extend({ isArchived: z.boolean() }))
    .output(z.void())
    .handler(({ context, input }) => setArchived(sharer(context), input.id, input.isArchived)),
  eraseHistory: side.writes
    .input(byId)
    .output(z.void())
    .handler(({ context, input }) => eraseHistory(sharer(context), input.id)),
  delete: side.writes
    .input(byId)
    .output(z.void())
    .handler(({ context, input }) => deleteProcedure(sharer(context), input.id)),
});
