import {
  changeSkillOfPeople,
  listPeopleWithSkill,
  lockSkills,
  saveSkills,
  type SkillChange,
} from "~/features/assistants/index.server";
import { isSameName, type Skill, skillLimits } from "~/features/assistants/skills/model";
import { changeSkillOfBriefs, listBriefsWithSkill } from "~/features/matching/index.server";
import { audit } from "~/platform/audit.server";
import type { Ctx } from "~/platform/context.server";
import { foundRow } from "~/platform/db/rows.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { badInput, DomainError } from "~/platform/errors";

/** Only its exact name will do, so that nobody acts on a skill that a colleague has just changed. */
const skillNamed = (list: Skill[], name: string) =>
  foundRow(
    list.filter((skill) => skill.name === name),
    `“${name}” has been renamed or removed.`,
  );

function refuseTaken(others: Skill[], name: string) {
  const taken = others.find((skill) => isSameName(skill.name, name));
  if (taken) throw badInput({ name: `“${taken.name}” is already on the list` });
}

async function applyChange(ctx: Ctx, change: SkillChange) {
  await saveSkills(ctx, change.list);
  await changeSkillOfPeople(ctx, change);
  await changeSkillOfBriefs(ctx, change);
}

export function addSkill(ctx: Ctx, name: string): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    const list = await lockSkills(ctx);
    refuseTaken(list, name);
    if (list.length >= skillLimits.skills) {
      throw badInput({ name: `The list holds ${skillLimits.skills} skills. Remove one first.` });
    }
    await saveSkills(ctx, [...list, { name, formerNames: [] }]);
    await audit(ctx, { action: "settings.skill_added", details: { name } });
  });
}

export function renameSkill(ctx: Ctx, from: string, name: string): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    const before = await lockSkills(ctx);
    const skill = skillNamed(before, from);
    if (name === from) return;
    const place = before.indexOf(skill);
    refuseTaken(before.toSpliced(place, 1), name);
    const formerNames = [...new Set([...skill.formerNames, from])];
    await applyChange(ctx, { from, to: name, list: before.with(place, { name, formerNames }) });
    await audit(ctx, { action: "settings.skill_renamed", details: { was: from, name } });
  });
}

export function moveSkill(ctx: Ctx, name: string, direction: "up" | "down"): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    const before = await lockSkills(ctx);
    const skill = skillNamed(before, name);
    const place = before.indexOf(skill);
    const newPlace = place + (direction === "up" ? -1 : 1);
    if (!before[newPlace]) return;
    const list = before.toSpliced(place, 1).toSpliced(newPlace, 0, skill);
    await applyChange(ctx, { from: name, to: name, list });
  });
}

/** Everything that removing the skill would touch. */
export async function findSkillUses(ctx: Ctx, name: string) {
  const { assistants, applicants } = await listPeopleWithSkill(ctx, name);
  const { searchingClients, pastSearches } = await listBriefsWithSkill(ctx, name);
  const total = assistants.length + applicants.length + searchingClients.length + pastSearches;
  return { assistants, applicants, searchingClients, pastSearches, total };
}

type Removal = {
  name: string;
  /** The skill that its holders get instead. */
  replacement: string | null;
  /** How many uses the admin was shown. */
  usesSeen: number;
};

export function removeSkill(ctx: Ctx, { name, replacement, usesSeen }: Removal): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    const before = await lockSkills(ctx);
    const removed = skillNamed(before, name);
    const others = before.filter((skill) => skill !== removed);
    if (others.length === 0) {
      throw new DomainError("CONFLICT", "Keep at least one skill. Applicants must choose one.");
    }
    const heir = replacement === null ? null : skillNamed(others, replacement);
    const { total, assistants } = await findSkillUses(ctx, name);
    if (total > usesSeen) {
      throw new DomainError(
        "CONFLICT",
        "This skill is now used in more places. Check them, and then remove it.",
      );
    }
    const list = others.map((skill) => {
      if (skill !== heir) return skill;
      // Its own name comes first, so that its oldest name stays the same.
      const names = [...skill.formerNames, skill.name, ...removed.formerNames, name];
      return { ...skill, formerNames: [...new Set(names)] };
    });
    await applyChange(ctx, { from: name, to: replacement, list });
    const details = { name, ...(replacement && { replacement }), uses: total, assistants };
    await audit(ctx, { action: "settings.skill_removed", details });
  });
}
