import { type AssistantStatus, isInTraining, servesClients } from "~/features/assistants/model";
import { sumOf } from "~/platform/sum-of";
import { addDays, type DateRange, daysIn, earlierOf, laterOf } from "~/platform/time/dates";

type Availability = { status: AssistantStatus; hoursPerWeek: number };

type Career = {
  joinedOn: string;
  /** Oldest first. Each held up to the day before `changedOn`. */
  past: (Availability & { changedOn: string })[];
  current: Availability;
  /** The first and last day of the range with hours for a client. */
  worked: DateRange | null;
};

/** What held on which days of the range. Zero hours that were never set take the first that were. */
function spansOf({ joinedOn, past, current }: Career, range: DateRange) {
  // Changes on the first day only set the record up.
  const changes = past.filter(({ changedOn }) => changedOn > joinedOn);
  const states = [...changes, current];
  const firstSet = states.findIndex(({ hoursPerWeek }) => hoursPerWeek > 0);
  return states.map(({ status }, place) => {
    const [from, until] = [changes[place - 1]?.changedOn, changes[place]?.changedOn];
    return {
      status,
      hoursPerWeek: states[Math.max(place, firstSet)]?.hoursPerWeek ?? 0,
      startsOn: laterOf(range.startsOn, from ?? range.startsOn),
      endsOn: until ? earlierOf(range.endsOn, addDays(until, -1)) : range.endsOn,
    };
  });
}

/** The minutes that an assistant could have worked, or null for one who was never at work in the range. */
export function availableMinutes(career: Career, range: DateRange): number | null {
  const { joinedOn, worked } = career;
  // Imported hours can predate the record.
  const firstOn = earlierOf(joinedOn, worked?.startsOn ?? joinedOn);

  function lastDayAtWork(span: Availability & DateRange): string | null {
    if (servesClients(span)) return span.endsOn;
    if (!worked) return null;
    // A trainee who worked for clients counts until the last entry, as does any imported work.
    const until = isInTraining(span) ? span.endsOn : earlierOf(span.endsOn, addDays(joinedOn, -1));
    return earlierOf(until, worked.endsOn);
  }

  const atWork = spansOf(career, range).flatMap((span) => {
    const [startsOn, endsOn] = [laterOf(span.startsOn, firstOn), lastDayAtWork(span)];
    return endsOn && startsOn <= endsOn ? [{ ...span, startsOn, endsOn }] : [];
  });
  if (atWork.length === 0) return null;
  return Math.round(sumOf(atWork, (span) => span.hoursPerWeek * 60 * daysIn(span)) / 7);
}
