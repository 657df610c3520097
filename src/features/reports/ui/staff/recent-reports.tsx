import { useInfiniteQuery } from "@tanstack/react-query";
import { useState } from "react";
import { orpc } from "~/platform/api/queries";
import { Button } from "~/ui/button";
import { Panel, PanelBody, PanelHeader } from "~/ui/panel";
import { EmptyState, Loaded, ShowMore } from "~/ui/states";
import { SentCard } from "./sent-card";

const FIRST_SHOWN = 3;

/** The daily reports that any assistant sent to this client, the latest first. */
export function RecentReports({ clientId }: { clientId: string }) {
  const [isUnfolded, setUnfolded] = useState(false);
  const query = useInfiniteQuery(
    orpc.reports.listDaily.infiniteOptions({
      input: (cursor: string | null) => ({ clientId, cursor }),
      initialPageParam: null,
      getNextPageParam: (page) => page.nextCursor,
    }),
  );
  return (
    <Panel>
      <PanelHeader title="Recent reports" />
      <Loaded query={query} what="the reports">
        {({ pages }) => {
          const reports = pages.flatMap(({ items }) => items);
          if (reports.length === 0) {
            const hint = "Assistants send one at the end of each working day.";
            return <EmptyState title="No daily reports yet" hint={hint} />;
          }
          const shown = isUnfolded ? reports : reports.slice(0, FIRST_SHOWN);
          return (
            <>
              <PanelBody className="report-stack">
                {shown.map((report) => (
                  <SentCard key={report.id} report={report} />
                ))}
              </PanelBody>
              {shown.length < reports.length ? (
                <div className="flex justify-center border-t p-3">
                  <Button onClick={() => setUnfolded(true)}>Show older</Button>
                </div>
              ) : (
                <ShowMore query={query} label="Show older" />
              )}
            </>
          );
        }}
      </Loaded>
    </Panel>
  );
}
