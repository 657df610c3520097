import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { Link } from "react-router";
import { orpc } from "~/platform/api/queries";
import { Options, Select } from "~/ui/field";
import { useUrlParam } from "~/ui/hooks/use-url-param";
import { Meter } from "~/ui/meter";
import { Panel, PanelHeader } from "~/ui/panel";
import { EmptyState, Loaded } from "~/ui/states";

const periods = { "30": "Last 30 days", "90": "Last 90 days", "365": "Last 365 days" };

export function SourceReport() {
  const [chosen, setDays] = useUrlParam("days", Object.keys(periods));
  const days = chosen ?? "90";
  const query = useQuery(
    orpc.insights.getSourceReport.queryOptions({
      input: { days: Number(days) },
      placeholderData: keepPreviousData,
    }),
  );

  return (
    <Panel>
      <PanelHeader title="Assessments by source">
        <Select aria-label="Period" value={days} onChange={(event) => setDays(event.target.value)}>
          <Options labels={periods} />
        </Select>
      </PanelHeader>
      <Loaded query={query} what="the report">
        {(rows) =>
          rows.length === 0 ? (
            <EmptyState
              title="No assessments in this period"
              hint="Add ?utm_source=instagram to a link to your site, and bookings from it are counted here."
            />
          ) : (
            <table className="data-table">
              <thead>
                <tr>
                  {["Source", "Assessments", "Replied within 48 hours", "Active clients now"].map(
                    (heading) => (
                      <th key={heading} scope="col">
                        {heading}
                      </th>
                    ),
                  )}
                </tr>
              </thead>
              <tbody>
                {rows.map(({ source, assessments, repliedInTime, nowActive }) => (
                  <tr key={source}>
                    <th scope="row">
                      <Link
                        to={`/admin-bookings?source=${encodeURIComponent(source)}`}
                        className="font-semibold wrap-anywhere hover:underline"
                      >
                        {source}
                      </Link>
                    </th>
                    <td className="max-md:w-full md:w-2/5">
                      <span className="grid grid-cols-[2.5rem_1fr] items-center font-medium">
                        {assessments}
                        <Meter value={assessments} max={rows[0]?.assessments} tone="accent" />
                      </span>
                    </td>
                    <td data-label="Replied in time">{repliedInTime}</td>
                    <td data-label="Active now">{nowActive}</td>
                  </tr>
                ))}
              </tbody>
            </table>
          )
        }
      </Loaded>
    </Panel>
  );
}
