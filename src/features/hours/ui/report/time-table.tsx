import { useInfiniteQuery } from "@tanstack/react-query";
import { AllowedLink } from "~/features/accounts/ui/session/allowed-link";
import { workKindLabels } from "~/features/workspace/model";
import type { api } from "~/platform/api/client";
import { byCursor, orpc } from "~/platform/api/queries";
import { Badge } from "~/ui/badge";
import { EmptyState, Loaded, ShowMore } from "~/ui/states";
import { formatMinutes } from "../../duration";
import { formatDay, weekPath } from "../../model";

export type TimeFilter = Parameters<typeof api.hours.report.sum>[0];

export function TimeTable({ filter }: { filter: TimeFilter }) {
  const query = useInfiniteQuery(
    orpc.hours.report.list.infiniteOptions({
      ...byCursor,
      input: (cursor: string | null) => ({ ...filter, cursor }),
    }),
  );
  return (
    <Loaded query={query} what="the entries">
      {({ pages }) => {
        const rows = pages.flatMap(({ items }) => items);
        if (rows.length === 0) {
          return (
            <EmptyState
              title="No time on these days"
              hint="Time appears here as soon as it is logged."
            />
          );
        }
        return (
          <>
            <table className="data-table border-t">
              <thead>
                <tr>
                  <th>Day</th>
                  <th>Assistant</th>
                  <th>Work</th>
                  <th>Status</th>
                  <th className="text-right">Time</th>
                </tr>
              </thead>
              <tbody>
                {rows.map((row) => (
                  <tr key={row.id}>
                    <td className="whitespace-nowrap text-ink-muted">{formatDay(row.agencyOn)}</td>
                    <td>
                      <AllowedLink
                        otherwise={<b>{row.assistantName}</b>}
                        to={weekPath(row.assistantId, row.workedOn)}
                        className="font-semibold hover:underline"
                      >
                        {row.assistantName}
                      </AllowedLink>
                    </td>
                    <td className="wrap-anywhere max-md:order-last max-md:w-full md:w-2/5">
                      {[filter.clientId ? null : row.workName, row.taskTitle, row.note]
                        .filter(Boolean)
                        .join(" · ")}
                      {row.workKind && (
                        <small className="block">{workKindLabels[row.workKind]}</small>
                      )}
                    </td>
                    <td>
                      <span className="flex flex-wrap gap-1">
                        {row.approvedAt ? (
                          <span className="text-ink-muted">Approved</span>
                        ) : (
                          <Badge tone="info">Not approved</Badge>
                        )}
                        {row.kind === "adjustment" && <Badge tone="warning">Adjustment</Badge>}
                        {row.kind === "imported" && <Badge>Imported</Badge>}
                        {row.isUnbilled && <Badge tone="danger">Unbilled</Badge>}
                      </span>
                    </td>
                    <td className="text-right tabular-nums max-md:ml-auto">
                      <b>{formatMinutes(row.minutes)}</b>
                    </td>
                  </tr>
                ))}
              </tbody>
            </table>
            <ShowMore query={query} label="Show older" />
          </>
        );
      }}
    </Loaded>
  );
}
