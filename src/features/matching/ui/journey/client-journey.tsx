import { useQuery } from "@tanstack/react-query";
import clsx from "clsx";
import { Check } from "lucide-react";
import { Link, useLocation } from "react-router";
import { useMe } from "~/features/accounts/ui/session/session";
import { PROCESS_DAYS } from "~/features/booking/outcomes/model";
import { orpc } from "~/platform/api/queries";
import { may } from "~/platform/permissions";
import { addDays } from "~/platform/time/dates";
import { Panel, PanelBody, PanelHeader } from "~/ui/panel";
import { PromiseClock } from "~/ui/promise-clock";
import { ErrorState } from "~/ui/states";
import { type Journey, milestonesOf, nextStepOf, openPromiseOf, shortDate } from "./journey-words";

const milestonePlaces = ["lg:col-span-3", "lg:col-span-5", "lg:col-span-2", "lg:col-span-1"];

const dayLooks = {
  done: "text-ink-muted after:bg-chart-1",
  now: "text-accent after:bg-accent",
  due: "text-warning after:bg-warning-tint after:inset-ring",
  ahead: "text-ink-muted after:bg-line",
};

function Days({ journey, dueDay }: { journey: Journey; dueDay?: number }) {
  function lookOf(day: number) {
    if (day === journey.day) return dayLooks.now;
    if (day < journey.day) return dayLooks.done;
    return day === dueDay ? dayLooks.due : dayLooks.ahead;
  }
  return (
    <div aria-hidden className="grid grid-cols-11 gap-0.75 text-xs whitespace-nowrap">
      {Array.from({ length: PROCESS_DAYS + 1 }, (_, day) => (
        <div
          key={day}
          className={clsx(
            "after:mt-1.5 after:block after:h-2 after:rounded-[3px] max-lg:text-center",
            lookOf(day),
          )}
        >
          <b>
            <span className="max-lg:hidden">Day </span>
            {day}
          </b>
          <span className="ml-1.5 max-xl:hidden">
            {day === journey.day ? "Today" : shortDate(addDays(journey.startsOn, day))}
          </span>
        </div>
      ))}
    </div>
  );
}

/** The client's 10-day journey, shown while it is in progress. */
export function ClientJourney({ clientId }: { clientId: string }) {
  const query = useQuery(orpc.matching.getJourney.queryOptions({ input: { clientId } }));
  const { pathname } = useLocation();
  const mayOffer = may(useMe(), "pricing");
  const journey = query.data;
  if (query.isLoadingError) {
    return (
      <Panel>
        <ErrorState title="We couldn’t load the 10-day journey" onRetry={query.refetch} />
      </Panel>
    );
  }
  if (!journey) return null;

  const { day, midnights, search } = journey;
  const open = openPromiseOf(journey);
  const [startedAt, dueAt] = [midnights[0], open && midnights[open.day + 1]];
  const next = nextStepOf(journey, clientId, mayOffer);
  const title = search?.formerName ? "10-day replacement" : "10-day journey";
  return (
    <Panel aria-label={title}>
      <PanelHeader
        title={title}
        note={day <= PROCESS_DAYS ? `Day ${day} of ${PROCESS_DAYS}` : `Day ${day}`}
      >
        {open && startedAt && dueAt && (
          <PromiseClock
            promise={open.promise}
            startedAt={startedAt}
            dueAt={dueAt}
            deadline={`day ${open.day}`}
          />
        )}
        {next.to !== pathname && (
          <Link to={next.to} className="link ml-1 flex min-h-control items-center">
            {next.label}
          </Link>
        )}
      </PanelHeader>
      <PanelBody>
        <Days journey={journey} dueDay={open?.day} />
        <ol className="mt-2 grid grid-cols-2 gap-x-0.75 gap-y-2 lg:grid-cols-11">
          {milestonesOf(journey).map(({ name, note, isDone }, place) => (
            <li key={name} className={clsx("min-w-0", milestonePlaces[place])}>
              <b className="flex items-center gap-1 text-sm">
                {name}
                {isDone && (
                  <Check role="img" aria-label="Done" className="size-3.5 stroke-2 text-success" />
                )}
              </b>
              <small className="block wrap-break-word">{note}</small>
            </li>
          ))}
        </ol>
      </PanelBody>
    </Panel>
  );
}
