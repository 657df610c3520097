import { keepPreviousData, useInfiniteQuery } from "@tanstack/react-query";
import { Link } from "react-router";
import type { api, Output } from "~/platform/api/client";
import { byCursor, orpc } from "~/platform/api/queries";
import { countOf, fullName } from "~/platform/text-rules";
import { Avatar } from "~/ui/avatar";
import { buttonClass } from "~/ui/button";
import { Options, Select } from "~/ui/field";
import { useUrlParam } from "~/ui/hooks/use-url-param";
import { LocalDate } from "~/ui/local-time";
import { Panel } from "~/ui/panel";
import { EmptyState, Loaded, ShowMore } from "~/ui/states";
import { UrlSearch } from "~/ui/url-search";
import { clientPath, stageLabels, stages } from "../model";
import { PriorityBadge, StageBadge } from "./badges";

type ClientSummary = Output<typeof api.clients.list>["items"][number];

function ClientRow({ client }: { client: ClientSummary }) {
  return (
    <tr className="hover:bg-paper">
      <th scope="row">
        <Link to={clientPath(client.id)} className="flex items-center gap-3">
          <Avatar name={fullName(client)} />
          <span className="min-w-0 wrap-anywhere *:block">
            <b>{fullName(client)}</b>
            <small>{[client.businessName, client.email].filter(Boolean).join(" · ")}</small>
          </span>
        </Link>
      </th>
      <td>
        <StageBadge stage={client.stage} />
      </td>
      <td>
        <PriorityBadge priority={client.priority} />
      </td>
      <td className="wrap-anywhere text-ink-soft max-md:hidden">{client.source}</td>
      <td className="whitespace-nowrap text-ink-soft max-md:hidden">
        <LocalDate at={client.createdAt} />
      </td>
    </tr>
  );
}

function NoClients({ isFiltered }: { isFiltered: boolean }) {
  return isFiltered ? (
    <EmptyState title="No clients match" hint="Try fewer words, or another stage.">
      <Link to="." className={buttonClass()}>
        Clear filters
      </Link>
    </EmptyState>
  ) : (
    <EmptyState title="No clients yet" hint="A founder appears here the moment that she books.">
      <a href="/book-assessment" className={buttonClass()}>
        Open your booking page
      </a>
    </EmptyState>
  );
}

export function ClientList() {
  const [q] = useUrlParam("q");
  const [stage, setStage] = useUrlParam("stage", stages);
  const query = useInfiniteQuery(
    orpc.clients.list.infiniteOptions({
      ...byCursor,
      input: (cursor: string | null) => ({ q, stage, cursor }),
      placeholderData: keepPreviousData,
    }),
  );
  const first = query.data?.pages[0];

  return (
    <Panel>
      <div className="flex flex-wrap items-center gap-2 p-4">
        <UrlSearch label="Search clients" className="w-full md:w-72" />
        <Select
          aria-label="Stage"
          value={stage ?? ""}
          onChange={(event) => setStage(event.target.value)}
        >
          <Options labels={{ "": "All stages", ...stageLabels }} />
        </Select>
        <small role="status" className="ml-auto">
          {first && `${first.totalIsCapped ? "Over " : ""}${countOf(first.total, "client")}`}
        </small>
      </div>
      <Loaded query={query} what="your clients">
        {({ pages }) =>
          first?.total === 0 ? (
            <NoClients isFiltered={Boolean(q ?? stage)} />
          ) : (
            <table className="data-table">
              <thead>
                <tr>
                  {["Client", "Stage", "Priority", "Source", "First contact"].map((heading) => (
                    <th key={heading} scope="col">
                      {heading}
                    </th>
                  ))}
                </tr>
              </thead>
              <tbody>
                {pages
                  .flatMap((page) => page.items)
                  .map((client) => (
                    <ClientRow key={client.id} client={client} />
                  ))}
              </tbody>
            </table>
          )
        }
      </Loaded>
      <ShowMore query={query} label="Show more" />
    </Panel>
  );
}
