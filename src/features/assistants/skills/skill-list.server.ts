import type { Ctx } from "~/platform/context.server";
import { takeTurn } from "~/platform/db/take-turn.server";
import { badInput } from "~/platform/errors";
import type { Edit } from "~/platform/same-value";
import { skills } from "../tables.server";
import { findSkill, matchSkills, type Skill, startingSkills } from "./model";

/** The owner's list, in the owner's order. */
export async function listSkills(ctx: Ctx): Promise<Skill[]> {
  const saved = await ctx.db
    .select({ name: skills.name, formerNames: skills.formerNames })
    .from(skills)
    .orderBy(skills.position);
  return saved.length > 0 ? saved : startingSkills;
}

/**
 * Keeps the list as it is until the transaction ends. Whoever saves skills calls it before locking
 * the record that holds them, since a rename takes its locks in that order.
 */
export async function lockSkills(ctx: Ctx): Promise<Skill[]> {
  await takeTurn(ctx, "skills");
  return listSkills(ctx);
}

/** The chosen skills as they are saved: by their present names, in the list's order. */
export function requireSkills(list: Skill[], chosen: string[]): string[] {
  const { skills, unknown } = matchSkills(list, chosen);
  if (unknown.length === 0) return skills;
  throw badInput({ skills: `“${unknown[0]}” is not on the list of skills. Uncheck it.` });
}

/** A form may have been opened before a rename, which is no change of the user's or a colleague's. */
export function withPresentSkills(list: Skill[], { changes, was }: Edit): Edit {
  const presentName = (name: unknown) =>
    (typeof name === "string" && findSkill(list, name)?.name) || name;
  const follow = (fields: Edit["was"]) =>
    Array.isArray(fields.skills) && fields.skills.length <= 2 * list.length
      ? { ...fields, skills: [...new Set(fields.skills.map(presentName))] }
      : fields;
  return { changes: follow(changes), was: follow(was) };
}
