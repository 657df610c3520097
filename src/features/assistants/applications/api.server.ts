import { z } from "zod";
import { adminProcedure, publicFormProcedure } from "~/platform/api/procedures.server";
import { cursorSchema } from "~/platform/db/paging.server";
import { byId, optional } from "~/platform/schemas";
import { textEditSchema } from "~/platform/shared-text";
import { applicationStatuses, limits, openApplicationStatuses } from "../model";
import { hourlyRateSchema } from "../schemas";
import { getApplication, getCv, listApplications } from "./queries.server";
import {
  acceptApplication,
  declineApplication,
  deleteApplication,
  moveApplication,
  saveReviewNotes,
} from "./review-application.server";
import { applicationSchema, submitApplication } from "./submit-application.server";

export const applicationsApi = {
  submit: publicFormProcedure
    .meta({ uploadMegabytes: limits.cvMegabytes })
    .input(applicationSchema)
    .output(z.void())
    .handler(({ context, input }) => submitApplication(context, input)),
  list: adminProcedure
    .input(z.object({ status: optional(z.enum(applicationStatuses)), cursor: cursorSchema }))
    .handler(({ context, input }) => listApplications(context, input)),
  get: adminProcedure
    .input(byId)
    .handler(({ context, input }) => getApplication(context, input.id)),
  getCv: adminProcedure.input(byId).handler(({ context, input }) => getCv(context, input.id)),
  move: adminProcedure
    .input(byId.extend({ status: z.enum(openApplicationStatuses) }))
    .handler(({ context, input }) => moveApplication(context, input.id, input.status)),
  accept: adminProcedure
    .input(byId.extend({ hourlyRate: hourlyRateSchema }))
    .handler(({ context, input }) => acceptApplication(context, input.id, input.hourlyRate)),
  decline: adminProcedure
    .input(byId.extend({ notifyApplicant: z.boolean() }))
    .handler(({ context, input }) => declineApplication(context, input.id, input)),
  saveNotes: adminProcedure
    .input(textEditSchema(limits.notes).extend(byId.shape))
    .handler(({ context, input }) => saveReviewNotes(context, input.id, input)),
  delete: adminProcedure
    .input(byId)
    .handler(({ context, input }) => deleteApplication(context, input.id)),
};
