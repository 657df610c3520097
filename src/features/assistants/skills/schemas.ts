import { z } from "zod";
import { line, requiredLine } from "~/platform/schemas";
import { distinctNames, namesIn, skillLimits } from "./model";

export const skillNameSchema = requiredLine(skillLimits.name, "Enter a skill’s name");

// An imported file separates skills with these marks.
export const newSkillNameSchema = skillNameSchema.regex(
  /^[^,;|]*$/,
  "Enter one skill, without a comma, a semicolon or a vertical bar",
);

/** `requireSkills` checks them against the owner's list. */
export const skillsSchema = z
  .array(skillNameSchema, "Choose your skills")
  .max(skillLimits.skills, `Choose at most ${skillLimits.skills} skills`);

/** The whole list is one field of a form, so a problem names its entry in the message. */
function namesSchema(what: "tools" | "languages") {
  const tooMany = `List at most ${skillLimits[what]} ${what}`;
  return z
    .array(line(10_000), `Send the ${what} as a list`)
    .max(1000, tooMany)
    .overwrite((typed) => distinctNames(typed.flatMap(namesIn)))
    .max(skillLimits[what], tooMany)
    .superRefine((names, check) => {
      const long = names.find((name) => name.length > skillLimits.name);
      if (!long) return;
      const message = `“${long.slice(0, 20)}…” is over ${skillLimits.name} characters. Put a comma between ${what}.`;
      check.addIssue({ code: "custom", message });
    })
    .default([]);
}

export const toolsAndLanguages = {
  tools: namesSchema("tools"),
  languages: namesSchema("languages"),
};
