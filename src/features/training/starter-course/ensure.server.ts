import { randomUUID } from "node:crypto";
import type { Ctx } from "~/platform/context.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { lessons, starterCourse, trainingModules } from "../tables.server";
import { starterModules } from "./modules.server";

/** Adds the course once in an installation's life. From then on it is the owner's. */
export function ensureStarterCourse(ctx: Ctx): Promise<void> {
  return inTransaction(ctx, async ({ db, clock }) => {
    const claimed = await db
      .insert(starterCourse)
      .values({ addedAt: clock.now() })
      .onConflictDoNothing()
      .returning();
    if (claimed.length === 0) return;

    const modules = starterModules.map((module, position) => ({
      ...module,
      id: randomUUID(),
      position,
      isPublished: true,
    }));
    await db.insert(trainingModules).values(modules);
    await db
      .insert(lessons)
      .values(
        modules.flatMap((module) =>
          module.lessons.map((lesson, position) => ({ ...lesson, position, moduleId: module.id })),
        ),
      );
  });
}
