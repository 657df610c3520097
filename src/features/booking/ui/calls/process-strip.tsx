import clsx from "clsx";
import { type Stage, stages } from "~/features/clients/model";
import { countOf } from "~/platform/text-rules";
import { formatCalendarDate } from "~/platform/time/format";
import { Badge } from "~/ui/badge";
import { PanelBody, PanelHeader } from "~/ui/panel";
import { dateOfProcessDay, PROCESS_DAYS } from "../../outcomes/model";

const milestones = [
  { name: "Assessment held", from: 0, to: 0, place: "md:col-span-3" },
  { name: "Talent search", from: 3, to: 7, place: "md:col-span-5" },
  { name: "Top three", from: 8, to: 8, place: "md:col-span-2" },
  { name: "Onboarding", from: 10, to: 10, place: "md:justify-self-end md:text-right" },
];

type ProcessStripProps = { startsOn: string; day: number; stage: Stage };

export function ProcessStrip({ startsOn, day, stage }: ProcessStripProps) {
  const dateOf = (day: number) =>
    formatCalendarDate(dateOfProcessDay(startsOn, day)).replace(/,.*/, "");
  const isUnderWay = stages.indexOf(stage) < stages.indexOf("active");
  if (!isUnderWay) {
    return <PanelHeader title="10-day journey" note={`Began on ${formatCalendarDate(startsOn)}`} />;
  }

  return (
    <>
      <PanelHeader
        title="10-day journey"
        note={day <= PROCESS_DAYS ? `Day ${day} of ${PROCESS_DAYS}` : `Day ${day}`}
      >
        {day > PROCESS_DAYS && (
          <Badge tone="danger">
            {countOf(day - PROCESS_DAYS, "day")} past day {PROCESS_DAYS}
          </Badge>
        )}
      </PanelHeader>
      <PanelBody>
        <div aria-hidden className="grid grid-cols-11 gap-0.75 text-xs font-semibold">
          {Array.from({ length: PROCESS_DAYS + 1 }, (_, each) => (
            <div key={each} className={each === day ? "text-accent" : "text-ink-muted"}>
              <span className="max-md:hidden">Day </span>
              {each}
              <i
                className={clsx(
                  "mt-1 block h-2 rounded-[3px]",
                  each < day ? "bg-chart-1" : each === day ? "bg-accent" : "bg-line",
                )}
              />
            </div>
          ))}
        </div>
        <ol className="mt-2 grid grid-cols-2 gap-x-0.75 gap-y-2 md:grid-cols-11">
          {milestones.map(({ name, from, to, place }) => (
            <li key={name} className={clsx("whitespace-nowrap *:block", place)}>
              <b className="text-sm">{name}</b>
              <small>{from === to ? dateOf(from) : `${dateOf(from)} to ${dateOf(to)}`}</small>
            </li>
          ))}
        </ol>
      </PanelBody>
    </>
  );
}
