import { z } from "zod";
import { listSkills, suggestNames } from "~/features/assistants/index.server";
import { newSkillNameSchema, skillNameSchema } from "~/features/assistants/skills/schemas";
import { allowing, anyone } from "~/platform/api/procedures.server";
import { optional } from "~/platform/schemas";
import {
  addSkill,
  findSkillUses,
  moveSkill,
  removeSkill,
  renameSkill,
} from "./change-skills.server";

const bySkill = z.object({ name: skillNameSchema });
const names = z.array(z.string());

export const skillsApi = {
  list: anyone.reads
    .route({
      method: "GET",
      path: "/skills",
      summary: "List the agency's skills, and suggested tools and languages",
    })
    .output(z.object({ skills: names, tools: names, languages: names }))
    .handler(async ({ context }) => ({
      skills: (await listSkills(context)).map(({ name }) => name),
      ...(await suggestNames(context)),
    })),
  findUses: allowing("assistants")
    .reads.input(bySkill)
    .handler(({ context, input }) => findSkillUses(context, input.name)),
  add: allowing("assistants")
    .writes.input(z.object({ name: newSkillNameSchema }))
    .handler(({ context, input }) => addSkill(context, input.name)),
  rename: allowing("assistants")
    .writes.input(z.object({ from: skillNameSchema, name: newSkillNameSchema }))
    .handler(({ context, input }) => renameSkill(context, input.from, input.name)),
  move: allowing("assistants")
    .writes.input(bySkill.extend({ direction: z.enum(["up", "down"]) }))
    .handler(({ context, input }) => moveSkill(context, input.name, input.direction)),
  remove: allowing("assistants")
    .writes.input(bySkill.extend({ replacement: optional(skillNameSchema), usesSeen: z.int() }))
    .handler(({ context, input }) => removeSkill(context, input)),
};
