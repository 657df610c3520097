import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { href } from "react-router";
import { useMe } from "~/features/accounts/ui/session/session";
import { orpc } from "~/platform/api/queries";
import { may } from "~/platform/permissions";
import { MINUTE_MS } from "~/platform/time/durations";
import { Badge } from "~/ui/badge";
import { Button, buttonClass } from "~/ui/button";
import { useUrlParam } from "~/ui/hooks/use-url-param";
import { Panel, PanelHeader } from "~/ui/panel";
import { EmptyState, Loaded } from "~/ui/states";
import { QueueLine } from "./queue-line";

const FIRST_ROWS = 8;
const MORE_ROWS = 25;

export function useQueue() {
  const [view, setView] = useUrlParam("queue", ["snoozed"]);
  const [whose, setWhose] = useUrlParam("whose", ["mine"]);
  const [limit, setLimit] = useState(FIRST_ROWS);
  const showsSnoozed = view !== null;
  const query = useQuery(
    orpc.insights.getQueue.queryOptions({
      input: { limit, showsSnoozed, whose: whose ?? "all" },
      placeholderData: keepPreviousData,
      // Other people's work fills and empties it, so an earlier visit's rows are not good enough.
      staleTime: 0,
      refetchInterval: MINUTE_MS,
    }),
  );
  return {
    query,
    showsSnoozed,
    whose,
    setWhose,
    toggle: () => setView(showsSnoozed ? null : "snoozed"),
    showMore: () => setLimit(limit + MORE_ROWS),
  };
}

function NothingWaits({ isMine }: { isMine: boolean }) {
  if (!may(useMe(), "clients"))
    return (
      <EmptyState
        title="Nothing is waiting for you"
        hint="Late invoices, refunds, orders and pay runs appear here."
      />
    );
  if (isMine)
    return (
      <EmptyState
        title="Nothing of yours is waiting"
        hint="Mine shows your calls, your follow-ups and the clients you are responsible for."
      />
    );
  return (
    <EmptyState
      title="Nothing is waiting for you"
      hint="New bookings appear here, with a reply due in 48 hours."
    >
      <a href={href("/book-assessment")} className={buttonClass()}>
        Open your booking page
      </a>
    </EmptyState>
  );
}

export function Queue(queue: ReturnType<typeof useQueue>) {
  const { query, showsSnoozed, whose, setWhose, toggle, showMore } = queue;
  const handlesClients = may(useMe(), "clients");
  const { total = 0, snoozed = 0 } = query.data ?? {};
  const count = showsSnoozed ? snoozed : total;
  return (
    <Panel aria-label="Your queue" className="@container">
      <PanelHeader
        title={showsSnoozed ? "Snoozed" : "Needs you today"}
        note={count > 0 && <Badge>{count}</Badge>}
      >
        {showsSnoozed || snoozed > 0 ? (
          <button type="button" className="link min-h-6" onClick={toggle}>
            {showsSnoozed ? "Back to today" : `${snoozed} snoozed`}
          </button>
        ) : (
          total > 0 && <small className="max-sm:hidden">Most urgent first</small>
        )}
        {handlesClients && (
          <div
            role="group"
            aria-label="Whose work"
            className="ml-1 flex rounded-md bg-neutral-tint p-0.5"
          >
            {(["mine", null] as const).map((choice) => (
              <button
                key={choice}
                type="button"
                aria-pressed={whose === choice}
                onClick={() => setWhose(choice)}
                className="min-h-6 rounded-sm px-2.5 text-sm font-medium text-ink-soft aria-pressed:bg-surface aria-pressed:text-ink max-md:min-h-9"
              >
                {choice ? "Mine" : "All"}
              </button>
            ))}
          </div>
        )}
      </PanelHeader>
      <Loaded query={query} what="your queue">
        {({ rows }) => (
          <>
            {count === 0 &&
              (showsSnoozed ? (
                <EmptyState title="Nothing is snoozed" />
              ) : (
                <NothingWaits isMine={whose === "mine"} />
              ))}
            <ul>
              {rows.map((row) => (
                <QueueLine key={row.key} row={row} />
              ))}
            </ul>
            {count > rows.length && (
              <div className="border-t p-2.5 text-center">
                <Button disabled={query.isPlaceholderData} onClick={showMore}>
                  Show {Math.min(MORE_ROWS, count - rows.length)} more
                </Button>
              </div>
            )}
          </>
        )}
      </Loaded>
    </Panel>
  );
}
