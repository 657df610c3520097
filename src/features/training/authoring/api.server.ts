import { z } from "zod";
import { allowing } from "~/platform/api/procedures.server";
import { editSchema } from "~/platform/edits";
import { byId, idSchema } from "~/platform/schemas";
import { limits } from "../model";
import { attachFile, removeAttachment } from "./attachments.server";
import { addLesson, deleteLesson, moveLesson, updateLesson } from "./edit-lesson.server";
import {
  createModule,
  deleteModule,
  moveModule,
  saveQuiz,
  setPublished,
  updateModule,
} from "./edit-module.server";
import { getModule, listModules } from "./queries.server";
import { lessonSchema, moduleDetailsSchema, moveSchema } from "./schemas";

export const modulesApi = {
  list: allowing("assistants").reads.handler(({ context }) => listModules(context)),

  get: allowing("assistants")
    .reads.input(byId)
    .handler(({ context, input }) => getModule(context, input.id)),

  create: allowing("assistants")
    .writes.input(moduleDetailsSchema)
    .handler(({ context, input }) => createModule(context, input)),

  update: allowing("assistants")
    .writes.input(editSchema.extend(byId.shape))
    .handler(({ context, input }) => updateModule(context, input.id, input)),

  saveQuiz: allowing("assistants")
    .writes.input(editSchema.extend({ moduleId: idSchema }))
    .handler(({ context, input }) => saveQuiz(context, input.moduleId, input)),

  setPublished: allowing("assistants")
    .writes.input(byId.extend({ isPublished: z.boolean() }))
    .handler(({ context, input }) => setPublished(context, input.id, input.isPublished)),

  move: allowing("assistants")
    .writes.input(moveSchema)
    .handler(({ context, input }) => moveModule(context, input)),

  delete: allowing("assistants")
    .writes.input(byId)
    .handler(({ context, input }) => deleteModule(context, input.id)),
};

export const lessonsApi = {
  add: allowing("assistants")
    .writes.input(lessonSchema.safeExtend({ moduleId: idSchema }))
    .handler(({ context, input }) => addLesson(context, input)),

  update: allowing("assistants")
    .writes.input(editSchema.extend(byId.shape))
    .handler(({ context, input }) => updateLesson(context, input.id, input)),

  move: allowing("assistants")
    .writes.input(moveSchema)
    .handler(({ context, input }) => moveLesson(context, input)),

  delete: allowing("assistants")
    .writes.input(byId)
    .handler(({ context, input }) => deleteLesson(context, input.id)),

  attach: allowing("assistants")
    .writesInSteps.meta({ uploadMegabytes: limits.attachmentMegabytes })
    .input(z.object({ lessonId: idSchema, file: z.file({ error: "Choose a file" }) }))
    .handler(({ context, input }) => attachFile(context, input.lessonId, input.file)),

  removeAttachment: allowing("assistants")
    .writes.input(byId)
    .handler(({ context, input }) => removeAttachment(context, input.id)),
};
