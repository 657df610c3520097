import { eq } from "drizzle-orm";
import type { Ctx } from "~/platform/context.server";
import type { HoursSetting, Stint, TeamFacts } from "../lineup/model";
import { planHoursOn } from "../lineup/spans";
import { placements } from "../tables.server";

export function settingOf(
  { service }: TeamFacts,
  from: string,
  hoursPerWeek: number,
): HoursSetting {
  return { from, hoursPerWeek, planHours: service && planHoursOn(service, from) };
}

const settingsOf = ({ choices }: TeamFacts, id: string) =>
  choices.find((one) => one.id === id)?.hoursSet ?? [];

async function save(ctx: Ctx, id: string, hoursSet: HoursSetting[]): Promise<void> {
  await ctx.db.update(placements).set({ hoursSet }).where(eq(placements.id, id));
}

/** Sets a placement's weekly hours from that day on, in place of whatever was set for those days. */
export function setHours(ctx: Ctx, facts: TeamFacts, id: string, from: string, hours: number) {
  const earlier = settingsOf(facts, id).filter((setting) => setting.from < from);
  return save(ctx, id, [...earlier, settingOf(facts, from, hours)]);
}

/** Keeps the hours from rising with the plan on that day. All that the owner has set stands. */
export function keepHours(ctx: Ctx, facts: TeamFacts, id: string, from: string, hours: number) {
  const kept = { ...settingOf(facts, from, hours), isKept: true };
  const all = [...settingsOf(facts, id), kept];
  return save(
    ctx,
    id,
    all.sort((a, b) => a.from.localeCompare(b.from)),
  );
}

/** The hours that were set for the first day come forward with it. */
export function bringHoursForward(ctx: Ctx, facts: TeamFacts, stint: Stint, from: string) {
  const settings = settingsOf(facts, stint.id);
  const opening = settings.filter((one) => one.from <= stint.startsOn && !one.isKept).slice(-1);
  const later = settings.filter((one) => one.from > stint.startsOn);
  return save(ctx, stint.id, [...opening.map((one) => ({ ...one, from })), ...later]);
}
