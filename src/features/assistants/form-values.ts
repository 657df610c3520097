import type { z } from "zod";
import type { profileShape } from "./schemas";

export function profileFormValues(
  profile: Omit<z.output<typeof profileShape>, "id" | "email" | "photoId">,
) {
  const { days = [], from = "09:00", to = "17:00" } = profile.workingHours ?? {};
  return {
    name: profile.name,
    bio: profile.bio,
    skills: profile.skills,
    tools: profile.tools,
    languages: profile.languages,
    timeZone: profile.timeZone ?? "",
    region: profile.region ?? "",
    hoursPerWeek: String(profile.hoursPerWeek),
    workingHours: { days: days.map(String), from, to },
  };
}
