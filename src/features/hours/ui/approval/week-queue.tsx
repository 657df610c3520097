import { useInfiniteQuery } from "@tanstack/react-query";
import { Check } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { photoPath } from "~/features/assistants/model";
import type { api, Output } from "~/platform/api/client";
import { byCursor, orpc } from "~/platform/api/queries";
import { countOf } from "~/platform/text-rules";
import { Avatar } from "~/ui/avatar";
import { Badge } from "~/ui/badge";
import { Button, buttonClass } from "~/ui/button";
import { Panel, PanelHeader } from "~/ui/panel";
import { EmptyState, Loaded, ShowMore } from "~/ui/states";
import { formatMinutes } from "../../duration";
import { formatDays, timeLimits, weekOf, weekPath } from "../../model";
import { WeekBadge } from "../week/week-badge";
import { useApprove } from "./use-approve";

type ListedWeek = Output<typeof api.hours.weeks.list>["items"][number];

function WeekRow({ week }: { week: ListedWeek }) {
  const name = `${week.assistantName}, ${formatDays(weekOf(week.startsOn))}`;
  const isSubmitted = week.status === "submitted";
  return (
    <li className="flex flex-wrap items-center gap-x-3 gap-y-2 border-t px-4 py-2.5">
      <Avatar name={week.assistantName} photoUrl={photoPath(week.photoId)} />
      <span className="min-w-0 flex-[1_1_16rem] wrap-anywhere *:block">
        <b>{week.assistantName}</b>
        <small>
          {[formatDays(weekOf(week.startsOn)), week.workNames.join(", ")]
            .filter(Boolean)
            .join(" · ")}
        </small>
      </span>
      <span className="flex flex-wrap gap-1 empty:hidden max-md:w-full md:max-w-1/2 md:justify-end">
        {isSubmitted ? (
          week.unusual.map((reason) => (
            <Badge key={reason} tone="warning">
              {reason}
            </Badge>
          ))
        ) : (
          <WeekBadge {...week} />
        )}
      </span>
      <b className="tabular-nums max-md:flex-1 md:w-14 md:text-right">
        {formatMinutes(week.pendingMinutes)}
      </b>
      <Link
        to={weekPath(week.assistantId, week.startsOn)}
        aria-label={`Review ${name}`}
        className={buttonClass()}
      >
        Review
      </Link>
    </li>
  );
}

type GroupProps = { title: string; note: string; weeks: ListedWeek[]; children?: ReactNode };

function Group({ title, note, weeks, children }: GroupProps) {
  if (weeks.length === 0) return null;
  return (
    <Panel aria-label={title}>
      <PanelHeader title={title} note={note}>
        {children}
      </PanelHeader>
      <ul>
        {weeks.map((week) => (
          <WeekRow key={week.assistantId + week.startsOn} week={week} />
        ))}
      </ul>
    </Panel>
  );
}

export function WeekQueue() {
  const approve = useApprove();
  const query = useInfiniteQuery(
    orpc.hours.weeks.list.infiniteOptions({
      ...byCursor,
      input: (cursor: number | null) => ({ cursor }),
    }),
  );
  return (
    <Loaded query={query} what="the weeks">
      {({ pages }) => {
        const items = pages.flatMap((page) => page.items);
        const submitted = items.filter(({ status }) => status === "submitted");
        const ordinary = submitted.filter(({ unusual }) => unusual.length === 0);
        const together = ordinary.slice(0, timeLimits.weeksApprovedAtOnce);
        return (
          <>
            {submitted.length === 0 && (
              <Panel>
                <EmptyState
                  title="No weeks are waiting for you"
                  hint="When an assistant submits a week, it appears here."
                />
              </Panel>
            )}
            <Group
              title="Ordinary weeks"
              note="Close to the placement’s hours, with nothing flagged"
              weeks={ordinary}
            >
              <Button
                variant="primary"
                disabled={approve.isPending}
                onClick={() => approve.mutate(together)}
              >
                <Check />{" "}
                {approve.isPending ? "Approving…" : `Approve ${countOf(together.length, "week")}`}
              </Button>
            </Group>
            <Group
              title="Flagged weeks"
              note="Approve or return each one separately"
              weeks={submitted.filter(({ unusual }) => unusual.length > 0)}
            />
            <Group
              title="Waiting on the assistant"
              note="Assistants get a reminder on Tuesday if a week is late"
              weeks={items.filter(({ status }) => status !== "submitted")}
            />
            <ShowMore query={query} label="Show more weeks" />
          </>
        );
      }}
    </Loaded>
  );
}
