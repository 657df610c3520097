import { useInfiniteQuery } from "@tanstack/react-query";
import { Link } from "react-router";
import { byCursor, orpc } from "~/platform/api/queries";
import { SECOND_MS } from "~/platform/time/durations";
import { Badge } from "~/ui/badge";
import { LocalDateTime, viewerZoneName } from "~/ui/local-time";
import { Panel, PanelHeader } from "~/ui/panel";
import { EmptyState, Loaded, ShowMore } from "~/ui/states";
import { type ImportKind, isBusy, KEEP_DAYS, outcomes } from "../../model";
import { useStepSearch } from "./kinds";
import { grouped, statusLooks } from "../preview/labels";

export function ImportHistory({ kind }: { kind: ImportKind }) {
  const searchFor = useStepSearch();
  const query = useInfiniteQuery(
    orpc.imports.list.infiniteOptions({
      ...byCursor,
      input: (cursor: string | null) => ({ kind, cursor }),
      staleTime: 0,
      refetchInterval: ({ state }) =>
        state.data?.pages[0]?.items.some(({ status }) => isBusy(status)) ? 2 * SECOND_MS : false,
    }),
  );

  return (
    <Panel>
      <PanelHeader title="Earlier imports" note={viewerZoneName()} />
      <Loaded query={query} what="earlier imports">
        {({ pages }) =>
          pages[0]?.items.length ? (
            <ul aria-label="Earlier imports">
              {pages
                .flatMap((page) => page.items)
                .map((run) => (
                  <li key={run.id} className="border-t">
                    <Link
                      to={searchFor({ import: run.id })}
                      className="flex items-center gap-x-4 gap-y-1.5 px-4 py-2.5 -outline-offset-2 hover:bg-paper max-md:flex-wrap"
                    >
                      <span className="min-w-0 flex-1 wrap-anywhere *:block max-md:basis-full">
                        <b>{run.fileName}</b>
                        <small>
                          <LocalDateTime at={run.startedAt} />
                          {run.actorName && ` · ${run.actorName}`}
                        </small>
                      </span>
                      <small>
                        {outcomes
                          .filter((outcome) => run[outcome] > 0)
                          .map((outcome) => `${grouped(run[outcome])} ${outcome}`)
                          .join(", ")}
                      </small>
                      <Badge tone={statusLooks[run.status].tone}>
                        {statusLooks[run.status].label}
                      </Badge>
                    </Link>
                  </li>
                ))}
            </ul>
          ) : (
            <EmptyState
              title="No imports yet"
              hint={`Choose a file above. Each import is listed here, and can be undone for ${KEEP_DAYS} days.`}
            />
          )
        }
      </Loaded>
      <ShowMore query={query} label="Show older" />
    </Panel>
  );
}
