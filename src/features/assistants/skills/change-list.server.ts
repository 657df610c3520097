import { arrayContains, eq, sql } from "drizzle-orm";
import type { AnyPgColumn } from "drizzle-orm/pg-core";
import { users } from "~/features/accounts/tables.server";
import type { Ctx } from "~/platform/context.server";
import { applications, assistants, skills } from "../tables.server";
import type { Skill } from "./model";

/** `from` becomes `to`, or goes if that is null. For a skill that only moved, the two are the same. */
export type SkillChange = { from: string; to: string | null; list: Skill[] };

/** A column of skills after the change, with each skill once and in the list's order. */
export function afterSkillChange(column: AnyPgColumn, { from, to, list }: SkillChange) {
  const order = sql.param(list.map(({ name }) => name));
  return sql`array(select held from unnest(array_replace(${column}, ${from}::text, ${to}::text)) held
    where held is not null group by held order by array_position(${order}::text[], held))`;
}

/** The caller holds `lockSkills`. */
export async function saveSkills(ctx: Ctx, list: Skill[]): Promise<void> {
  await ctx.db.delete(skills);
  await ctx.db.insert(skills).values(list.map((skill, position) => ({ ...skill, position })));
}

export async function changeSkillOfPeople(ctx: Ctx, change: SkillChange): Promise<void> {
  // Applications go first, so that an applicant who is being accepted right now is not missed.
  for (const table of [applications, assistants]) {
    await ctx.db
      .update(table)
      .set({ skills: afterSkillChange(table.skills, change) })
      .where(arrayContains(table.skills, [change.from]));
  }
}

/** The names of the assistants and the applicants who list the skill. */
export async function listPeopleWithSkill(ctx: Ctx, skill: string) {
  const staff = await ctx.db
    .select({ name: users.name })
    .from(assistants)
    .innerJoin(users, eq(users.id, assistants.userId))
    .where(arrayContains(assistants.skills, [skill]))
    .orderBy(users.name);
  const applicants = await ctx.db
    .select({ name: applications.name })
    .from(applications)
    .where(arrayContains(applications.skills, [skill]))
    .orderBy(applications.name);
  return {
    assistants: staff.map(({ name }) => name),
    applicants: applicants.map(({ name }) => name),
  };
}
