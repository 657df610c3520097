// The rule sees one client. Whether an assistant has room for a larger plan depends on all of them.
import { lockAssistant } from "~/features/assistants/index.server";
import { notifyAdmins } from "~/features/notifications/index.server";
import type { Ctx } from "~/platform/context.server";
import { formatCalendarDate } from "~/platform/time/format";
import { turningDaysOf } from "../lineup/compare-lineups";
import { holds, hoursOn, isPlaced, type Lineup, type Stint, type TeamFacts } from "../lineup/model";
import { planHoursOn } from "../lineup/spans";
import { teamPath, weekly } from "../model";
import type { Client } from "../news/tell-of-changes.server";
import { findOverbooking } from "./capacity.server";
import { keepHours } from "./set-hours.server";

type Sides = { facts: TeamFacts; before: Lineup; after: Lineup };

function askOwner(ctx: Ctx, client: Client, facts: TeamFacts, from: string, why: string) {
  const hours = facts.service ? planHoursOn(facts.service, from) : 0;
  // Even the admin who made the change must hear of this.
  return notifyAdmins(ctx, "clients", {
    type: "placement_hours_differ",
    title: `Change ${client.name}’s weekly hours`,
    message: `From ${formatCalendarDate(from)}, the plan works out to ${weekly(hours)}. ${why}`,
    link: teamPath(client.id),
    clientId: client.id,
  });
}

/** The first day on which the plan, and no person, gives the assistant more hours than before. */
function findRise({ facts, before }: Sides, stint: Stint) {
  const was = before.stints.find((one) => one.id === stint.id && isPlaced(one));
  const settings = facts.choices.find(({ id }) => id === stint.id)?.hoursSet ?? [];
  for (const from of turningDaysOf(facts.today, stint, ...(was ? [was] : []))) {
    const set = (settings.findLast((one) => one.from <= from) ?? settings[0])?.hoursPerWeek ?? 0;
    const kept = was ? hoursOn(was.spans, from) : set;
    const hours = hoursOn(stint.spans, from);
    if (holds(stint, from) && hours > kept && hours !== set) return { from, kept, hours };
  }
  return null;
}

/**
 * A plan never overbooks an assistant by itself. Where the saved answer would, this sets the hours to
 * what they were and asks the owner. It says whether it changed a fact.
 */
export async function keepWithinCapacity(ctx: Ctx, client: Client, sides: Sides): Promise<boolean> {
  for (const stint of sides.after.stints.filter(isPlaced)) {
    const rise = findRise(sides, stint);
    if (!rise) continue;
    const { assistantId, id, endsOn: to } = stint;
    const { from, kept, hours } = rise;
    await lockAssistant(ctx, assistantId);
    const why = await findOverbooking(ctx, { assistantId, addedHours: hours - kept, from, to });
    if (!why) continue;
    await keepHours(ctx, sides.facts, id, from, kept);
    await askOwner(ctx, client, sides.facts, from, why);
    return true;
  }
  return false;
}

/** Hours that a person had set come back when a smaller renewal is canceled, and may have been given away since. */
export async function warnOfReturningHours(
  ctx: Ctx,
  client: Client,
  { facts, before, after }: Sides,
) {
  for (const stint of after.stints.filter(isPlaced)) {
    const was = before.stints.find((one) => one.id === stint.id && isPlaced(one));
    if (!was) continue;
    const addedOn = (day: string) => hoursOn(stint.spans, day) - hoursOn(was.spans, day);
    const from = turningDaysOf(facts.today, was, stint).find(
      (day) => holds(stint, day) && addedOn(day) > 0,
    );
    if (!from) continue;
    const { assistantId, endsOn: to } = stint;
    const why = await findOverbooking(ctx, { assistantId, addedHours: addedOn(from), from, to });
    if (why) await askOwner(ctx, client, facts, from, why);
  }
}

const firstUndividedDay = ({ stints, today }: Lineup) =>
  stints
    .flatMap((stint) => (isPlaced(stint) ? stint.spans : []))
    .filter(({ isUndivided, endsOn }) => isUndivided && (endsOn ?? today) >= today)
    .map(({ startsOn }) => startsOn)
    .sort()[0];

export async function askToDivideHours(ctx: Ctx, client: Client, { facts, before, after }: Sides) {
  const from = firstUndividedDay(after);
  if (!from || firstUndividedDay(before)) return;
  await askOwner(ctx, client, facts, from, "Divide the hours between the client’s assistants.");
}
