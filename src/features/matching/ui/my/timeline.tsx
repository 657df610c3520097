import { clsx } from "clsx";
import { Check } from "lucide-react";
import { PROCESS_DAYS } from "~/features/booking/outcomes/model";
import { addDays } from "~/platform/time/dates";
import { shortDay } from "~/ui/site/my/dates";
import { Part } from "~/ui/site/my/pieces";
import { SHORTLIST_DAY } from "../../model";
import type { Journey } from "./journey";

type Clock = NonNullable<Journey["timeline"]>;

function milestonesOf(clock: Clock) {
  const { startsOn, shortlistedOn, firstDayOn, chosenName, replacesName } = clock;
  const replacement = clock.wasAskedFor
    ? "You asked for a replacement"
    : "We started a replacement";
  const beginning = replacesName ? replacement : "Your search began";
  const isShortlisted = Boolean(chosenName ?? (clock.hasDeclined ? null : shortlistedOn));
  const today = addDays(startsOn, clock.day);
  const planned = (date: string) => `${date < today ? "Was due" : "Planned for"} ${shortDay(date)}`;
  return [
    {
      when: "Day 0",
      title: clock.beganWithCall && !replacesName ? "Your assessment call" : beginning,
      detail: shortDay(startsOn),
      isDone: true,
    },
    {
      when: "Days 3–7",
      title: "We search and test",
      detail: "Candidates work on real tasks",
      isDone: isShortlisted,
    },
    {
      when: `Day ${SHORTLIST_DAY}`,
      title: "You meet and choose",
      detail: chosenName
        ? `You chose ${chosenName}`
        : isShortlisted
          ? "Ready for you now"
          : planned(clock.shortlistDueOn),
      isDone: chosenName !== null,
    },
    {
      when: `Day ${PROCESS_DAYS}`,
      title: "Your assistant starts",
      detail: firstDayOn ? `On ${shortDay(firstDayOn)}` : planned(clock.firstDayDueOn),
      isDone: false,
    },
  ];
}

export function Timeline({ clock }: { clock: Clock }) {
  const milestones = milestonesOf(clock);
  const now = milestones.find(({ isDone }) => !isDone);
  return (
    <Part title="Your ten days" action={<span className="tag">Today is day {clock.day}</span>}>
      <ol className="days" aria-hidden="true">
        {Array.from({ length: PROCESS_DAYS + 1 }, (_, day) => (
          <li key={day} className={clsx(day < clock.day && "past", day === clock.day && "now")}>
            {day} <small>{shortDay(addDays(clock.startsOn, day))}</small>
          </li>
        ))}
      </ol>
      <ol className="milestones">
        {milestones.map((milestone) => (
          <li key={milestone.when} aria-current={milestone === now ? "step" : undefined}>
            <p className="label">
              {milestone.when}
              {milestone.isDone && <Check role="img" aria-label="Done" aria-hidden={false} />}
              {milestone === now && (now === milestones.at(-1) ? " · Next" : " · Now")}
            </p>
            <h3>{milestone.title}</h3>
            <p>{milestone.detail}</p>
          </li>
        ))}
      </ol>
    </Part>
  );
}
