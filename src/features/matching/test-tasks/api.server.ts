import { z } from "zod";
import { anyAssistant } from "~/features/assistants/index.server";
import { allowing } from "~/platform/api/procedures.server";
import { editSchema } from "~/platform/edits";
import { byId, line } from "~/platform/schemas";
import { attachToAnswer, removeFromAnswer, saveAnswer } from "./answer-task.server";
import { testLimits } from "./model";
import { getAnswerFile, getMyTestTask, listMyTestTasks } from "./queries.server";
import { myTestTaskShape, sendingSchema } from "./schemas";
import { scoreTestTask } from "./score-task.server";
import { editTestTask, sendTestTask, withdrawTestTask } from "./set-task.server";

const editById = editSchema.extend(byId.shape);

export const testTasksApi = {
  send: allowing("clients")
    .writes.input(sendingSchema)
    .handler(({ context, input }) => sendTestTask(context, input)),
  edit: allowing("clients")
    .writes.input(editById)
    .handler(({ context, input }) => editTestTask(context, input.id, input)),
  withdraw: allowing("clients")
    .writes.input(byId)
    .handler(({ context, input }) => withdrawTestTask(context, input.id)),
  score: allowing("clients")
    .writes.input(editById.extend({ versionRead: line(40).optional() }))
    .handler(({ context, input }) => scoreTestTask(context, input)),
  getFile: allowing("ownWork", "clients")
    .reads.input(byId)
    .output(z.file())
    .handler(({ context, input }) => getAnswerFile(context, input.id)),

  mine: {
    list: anyAssistant.reads
      .output(z.array(myTestTaskShape.omit({ answer: true, files: true })))
      .handler(({ context }) => listMyTestTasks(context, context.assistantId)),
    get: anyAssistant.reads
      .input(byId)
      .output(myTestTaskShape)
      .handler(({ context, input }) => getMyTestTask(context, context.assistantId, input.id)),
    saveAnswer: anyAssistant.writes
      .input(editById.extend({ isDraft: z.boolean().default(false) }))
      .output(z.void())
      .handler(({ context, input }) => saveAnswer(context, input)),
    attach: anyAssistant.writesInSteps
      .meta({ uploadMegabytes: testLimits.fileMegabytes })
      .input(byId.extend({ file: z.file("Choose a file") }))
      .output(z.void())
      .handler(({ context, input }) => attachToAnswer(context, input.id, input.file)),
    removeFile: anyAssistant.writes
      .input(byId)
      .output(z.void())
      .handler(({ context, input }) => removeFromAnswer(context, input.id)),
  },
};
