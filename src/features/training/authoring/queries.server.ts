import { asc, count, eq, sql } from "drizzle-orm";
import type { Ctx } from "~/platform/context.server";
import { listLessons } from "../lessons.server";
import { hasPassedCourse, requiredLeft } from "../model";
import { listTrainees } from "../oversight/trainees.server";
import { lessons, trainingModules } from "../tables.server";
import { requireModule } from "./edit-module.server";

export function listModules(ctx: Ctx) {
  return ctx.db
    .select({
      id: trainingModules.id,
      title: trainingModules.title,
      summary: trainingModules.summary,
      isPublished: trainingModules.isPublished,
      isRequired: trainingModules.isRequired,
      certification: trainingModules.certification,
      lessonCount: count(lessons.id),
      questionCount: sql<number>`jsonb_array_length(${trainingModules.questions})`,
    })
    .from(trainingModules)
    .leftJoin(lessons, eq(lessons.moduleId, trainingModules.id))
    .groupBy(trainingModules.id)
    .orderBy(asc(trainingModules.position));
}

export async function getModule(ctx: Ctx, id: string) {
  const module = await requireModule(ctx, id);
  const heldBack = (await listTrainees(ctx)).filter(
    ({ courseCertificate, modules }) =>
      !courseCertificate &&
      requiredLeft(modules).length > 0 &&
      hasPassedCourse(modules.filter((other) => other.id !== id)),
  );
  return {
    ...module,
    lessons: await listLessons(ctx, id),
    /** Who would be certified at once if this module were no longer required of them. */
    lastModuleOf: heldBack.map(({ name }) => name),
  };
}
