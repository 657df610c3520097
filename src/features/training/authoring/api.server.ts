import { z } from "zod";
import { adminProcedure } from "~/platform/api/procedures.server";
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
import { lessonSchema, moduleDetailsSchema, moveSchema, quizSchema } from "./schemas";

export const modulesApi = {
  list: adminProcedure.handler(({ context }) => listModules(context)),

  get: adminProcedure.input(byId).handler(({ context, input }) => getModule(context, input.id)),

  create: adminProcedure
    .input(moduleDetailsSchema)
    .handler(({ context, input }) => createModule(context, input)),

  update: adminProcedure
    .input(moduleDetailsSchema.extend(byId.shape))
    .handler(({ context, input }) => updateModule(context, input)),

  saveQuiz: adminProcedure
    .input(quizSchema)
    .handler(({ context, input }) => saveQuiz(context, input)),

  setPublished: adminProcedure
    .input(byId.extend({ isPublished: z.boolean() }))
    .handler(({ context, input }) => setPublished(context, input.id, input.isPublished)),

  move: adminProcedure
    .input(moveSchema)
    .handler(({ context, input }) => moveModule(context, input)),

  delete: adminProcedure
    .input(byId)
    .handler(({ context, input }) => deleteModule(context, input.id)),
};

export const lessonsApi = {
  add: adminProcedure
    .input(lessonSchema.safeExtend({ moduleId: idSchema }))
    .handler(({ context, input }) => addLesson(context, input)),

  update: adminProcedure
    .input(lessonSchema.safeExtend({ id: idSchema, version: z.int() }))
    .handler(({ context, input }) => updateLesson(context, input)),

  move: adminProcedure
    .input(moveSchema)
    .handler(({ context, input }) => moveLesson(context, input)),

  delete: adminProcedure
    .input(byId)
    .handler(({ context, input }) => deleteLesson(context, input.id)),

  attach: adminProcedure
    .meta({ uploadMegabytes: limits.attachmentMegabytes })
    .input(z.object({ lessonId: idSchema, file: z.file({ error: "Choose a file" }) }))
    .handler(({ context, input }) => attachFile(context, input.lessonId, input.file)),

  removeAttachment: adminProcedure
    .input(byId)
    .handler(({ context, input }) => removeAttachment(context, input.id)),
};
