import { z } from "zod";
import { allowing } from "~/platform/api/procedures.server";
import { idSchema } from "~/platform/schemas";
import { finishLesson } from "./finish-lesson.server";
import { getMyCourse, getMyModule } from "./queries.server";
import { myCourseSchema, myModuleSchema, submissionSchema } from "./schemas";
import { submitQuiz } from "./submit-quiz.server";

export const learningApi = {
  getCourse: allowing("ownWork")
    .reads.output(myCourseSchema)
    .handler(({ context }) => getMyCourse(context)),

  getModule: allowing("ownWork")
    .reads.input(z.object({ id: idSchema }))
    .output(myModuleSchema)
    .handler(({ context, input }) => getMyModule(context, input.id)),

  finishLesson: allowing("ownWork")
    .writes.input(z.object({ id: idSchema }))
    .handler(({ context, input }) => finishLesson(context, input.id)),

  submitQuiz: allowing("ownWork")
    .writes.input(submissionSchema)
    .output(z.object({ scorePercent: z.int(), isPassed: z.boolean() }))
    .handler(({ context, input }) => submitQuiz(context, input)),
};
