import { z } from "zod";
import { allowing } from "~/platform/api/procedures.server";
import { byId, idSchema } from "~/platform/schemas";
import { lessonsApi, modulesApi } from "./authoring/api.server";
import { readAttachment } from "./authoring/attachments.server";
import { grantCertificate, withdrawCertificate } from "./certificates/certify.server";
import { printCertificate } from "./certificates/print-certificate.server";
import { learningApi } from "./learning/api.server";
import { progressSchema } from "./learning/schemas";
import { progressOf } from "./model";
import { grantAttempt } from "./oversight/grant-attempt.server";
import { getAssistantTraining, getGrid } from "./oversight/queries.server";
import { requireTrainee } from "./oversight/trainees.server";

const byAssistant = z.object({ assistantId: idSchema });

export const trainingApi = {
  modules: modulesApi,
  lessons: lessonsApi,
  mine: learningApi,

  getProgress: allowing("assistants")
    .reads.route({
      method: "GET",
      path: "/assistants/{assistantId}/training",
      summary: "Read how many published modules an assistant has passed",
    })
    .input(byAssistant)
    .output(progressSchema)
    .handler(async ({ context, input }) =>
      progressOf((await requireTrainee(context, input.assistantId)).modules),
    ),

  getGrid: allowing("assistants").reads.handler(({ context }) => getGrid(context)),

  getAssistant: allowing("assistants")
    .reads.input(byAssistant)
    .handler(({ context, input }) => getAssistantTraining(context, input.assistantId)),

  grantAttempt: allowing("assistants")
    .writes.input(byAssistant.extend({ moduleId: idSchema }))
    .handler(({ context, input }) => grantAttempt(context, input)),

  grantCertificate: allowing("assistants")
    .writes.input(byAssistant)
    .handler(({ context, input }) => grantCertificate(context, input.assistantId)),

  withdrawCertificate: allowing("assistants")
    .writes.input(byAssistant)
    .handler(({ context, input }) => withdrawCertificate(context, input.assistantId)),

  getAttachment: allowing("ownWork", "assistants")
    .reads.input(byId)
    .output(z.file())
    .handler(({ context, input }) => readAttachment(context, input.id)),

  getCertificate: allowing("ownWork", "assistants")
    .reads.input(byId)
    .output(z.file())
    .handler(({ context, input }) => printCertificate(context, input.id)),
};
