import { eq } from "drizzle-orm";
import type { Ctx } from "~/platform/context.server";
import type { HoursSetting, TeamFacts } from "../lineup/model";
import { planHoursOn } from "../lineup/spans";
import { placements } from "../tables.server";

export function settingOf(
  { service }: TeamFacts,
  from: string,
  hoursPerWeek: number,
): HoursSetting {
  return { from, hoursPerWeek, planHours: service && planHoursOn(service, from) };
}

/** Sets a placement's weekly hours from that day on, in place of whatever was set for those days. */
export async function setHours(
  ctx: Ctx,
  facts: TeamFacts,
  id: string,
  from: string,
  hours: number,
) {
  const choice = facts.choices.find((one) => one.id === id);
  const earlier = choice?.hoursSet.filter((setting) => setting.from < from) ?? [];
  await ctx.db
    .update(placements)
    .set({ hoursSet: [...earlier, settingOf(facts, from, hours)] })
    .where(eq(placements.id, id));
}
