import { useInfiniteQuery } from "@tanstack/react-query";
import { href, Link } from "react-router";
import { byCursor, orpc } from "~/platform/api/queries";
import { buttonClass } from "~/ui/button";
import { Panel, PanelHeader } from "~/ui/panel";
import { EmptyState, Loaded, ShowMore } from "~/ui/states";
import { clientHoursPath, formatDays } from "../../model";
import { PeriodTable } from "./period-table";

export function CurrentPeriods() {
  const query = useInfiniteQuery(
    orpc.hours.periods.listCurrent.infiniteOptions({
      ...byCursor,
      input: (cursor: number | null) => ({ cursor }),
    }),
  );
  return (
    <Panel>
      <PanelHeader title="This period" note="Sorted by share of plan hours used" />
      <Loaded query={query} what="your clients’ hours">
        {({ pages }) =>
          pages[0]?.items.length === 0 ? (
            <EmptyState
              title="No agreement is running"
              hint="A client’s hours count from the first day of service."
            >
              <Link to={href("/admin/crm")} className={buttonClass()}>
                Open CRM
              </Link>
            </EmptyState>
          ) : (
            <PeriodTable
              heading="Client"
              periods={pages.flatMap(({ items }) => items)}
              nameOf={(period) => (
                <Link to={clientHoursPath(period.clientId)} className="group block *:block">
                  <b className="wrap-anywhere group-hover:underline">{period.clientName}</b>
                  <small>{formatDays(period)}</small>
                </Link>
              )}
            />
          )
        }
      </Loaded>
      <ShowMore query={query} label="Show more" />
    </Panel>
  );
}
