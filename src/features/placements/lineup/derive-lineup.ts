// The one rule for who works for a client on each day. It reads nothing but its argument.
import { addDays, laterOf } from "~/platform/time/dates";
import {
  type Absence,
  type Choice,
  type Cover,
  firstEnd,
  isPlaced,
  type Lineup,
  type OpenDays,
  type Stint,
  type StintState,
  type TeamFacts,
} from "./model";
import { cutIntoSpans } from "./spans";

type Days = OpenDays & { state: StintState };

/** A placement that `isOff` ends this minute, whatever days it was to have. */
function daysOf(today: string, choice: Choice, wanted: OpenDays, isOff: boolean): Days {
  const { startsOn, endsOn: lastDay } = wanted;
  if (choice.begunOn) {
    if (!isOff && (lastDay ?? today) >= today) return { ...wanted, state: "placed" };
    return {
      startsOn,
      endsOn: laterOf(startsOn, firstEnd(lastDay, today) ?? today),
      state: "over",
    };
  }
  if (!isOff && (lastDay ?? startsOn) >= startsOn) return { ...wanted, state: "placed" };
  const canReturn = !isOff && (lastDay ?? today) >= today;
  return { startsOn, endsOn: null, state: canReturn ? "shelved" : "dropped" };
}

function decideDays(facts: TeamFacts, choice: Choice): Days {
  const { today, service, choices, covers } = facts;
  const firstDay = choice.begunOn ?? laterOf(choice.chosenStartsOn, today);
  const lastDay = firstEnd(choice.plannedEndsOn, service?.endsOn);
  const isOff = choice.isStopped || choice.isInactive;

  if (choice.coversId) {
    const covered = choices.find(({ id }) => id === choice.coversId);
    const within = covered && decideDays(facts, covered);
    const isWithdrawn = covers.some((one) => one.standInId === choice.id && !one.isNeeded);
    const isLeft = !within || within.state === "over" || within.state === "dropped";
    const startsOn = choice.begunOn ?? laterOf(firstDay, within?.startsOn ?? firstDay);
    const endsOn = firstEnd(lastDay, within?.endsOn);
    const days = daysOf(today, choice, { startsOn, endsOn }, isOff || isWithdrawn || isLeft);
    return within?.state === "shelved" && days.state === "placed"
      ? { startsOn, endsOn: null, state: "shelved" }
      : days;
  }

  // A successor who will never start takes no day from anyone.
  const eves = choices
    .filter(({ replacesId }) => replacesId === choice.id && !choice.isStopped)
    .map((successor) => decideDays(facts, successor))
    .filter(({ state }) => state === "placed" || state === "over")
    .map(({ startsOn }) => addDays(startsOn, -1));
  return daysOf(today, choice, { startsOn: firstDay, endsOn: firstEnd(lastDay, ...eves) }, isOff);
}

/** The lead stays lead. After the lead comes the lead's successor, and then whoever began first. */
function leadOf(stints: Stint[]): Stint | undefined {
  const own = stints.filter((one) => isPlaced(one) && !one.coversId);
  const former = stints.find(({ isLead }) => isLead);
  return (
    own.find(({ isLead }) => isLead) ??
    own.find(({ replacesId }) => replacesId === former?.id) ??
    own.toSorted((a, b) => a.startsOn.localeCompare(b.startsOn))[0]
  );
}

/** An absence matters to the client only on days that the absent assistant would have worked. */
export function absencesOf(covers: Cover[], stints: Stint[], today: string): Absence[] {
  const placed = (id: string | null) => stints.find((one) => one.id === id && isPlaced(one));
  return covers.flatMap(({ id, coveredId, wantsStandIn, ...cover }) => {
    const away = placed(coveredId);
    if (!away) return [];
    const startsOn = laterOf(laterOf(cover.startsOn, away.startsOn), today);
    const endsOn = firstEnd(cover.endsOn, away.endsOn) ?? cover.endsOn;
    const standInName = placed(cover.standInId)?.assistantName ?? null;
    const who = { coveredId, awayName: away.assistantName, standInName, wantsStandIn };
    return endsOn < startsOn ? [] : [{ id, startsOn, endsOn, ...who }];
  });
}

export function deriveLineup(facts: TeamFacts): Lineup {
  const { today, service, choices, covers } = facts;
  const decided = choices.map((choice) => ({ choice, days: decideDays(facts, choice) }));
  const hasDays = ({ state }: Days) => state === "placed" || state === "over";
  const own = decided
    .filter(({ choice, days }) => !choice.coversId && days.state === "placed")
    .map(({ days }) => days);

  const stints = decided.map(({ choice, days }): Stint => {
    const { id, assistantId, assistantName, coversId, replacesId, isLead } = choice;
    const spans = hasDays(days) ? cutIntoSpans(facts, choice, days, own) : [];
    return { id, assistantId, assistantName, coversId, replacesId, isLead, ...days, spans };
  });
  const lead = leadOf(stints);
  const needed = covers.filter(({ isNeeded }) => isNeeded);
  return {
    today,
    lastDayOfService: service?.endsOn ?? null,
    stints: stints.map((one) => (one.state === "over" ? one : { ...one, isLead: one === lead })),
    absences: absencesOf(needed, stints, today),
  };
}
