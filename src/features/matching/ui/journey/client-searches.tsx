import { useQuery } from "@tanstack/react-query";
import { Replace, Search as SearchIcon } from "lucide-react";
import { useState } from "react";
import { Link } from "react-router";
import { ASSISTANTS_PER_CLIENT, lastingOf } from "~/features/placements/model";
import type { api, Output } from "~/platform/api/client";
import { orpc } from "~/platform/api/queries";
import { formatCalendarDate } from "~/platform/time/format";
import { Badge } from "~/ui/badge";
import { Button, buttonClass } from "~/ui/button";
import { Panel, PanelBody, PanelHeader } from "~/ui/panel";
import { Loaded } from "~/ui/states";
import { isOpen, searchPath, type SearchStatus } from "../../model";
import { ReplaceDialog } from "./replace-dialog";
import { MoveStartButton } from "../search/date-dialogs";

type Search = Output<typeof api.matching.listSearches>[number];

const outcomeOf = ({ status, chosenName }: Search) =>
  (
    ({
      searching: "Searching",
      shortlisted: "Shortlist sent",
      chosen: `Client chose ${chosenName}`,
      placed: `Placed ${chosenName}`,
      cancelled: "Canceled",
    }) satisfies Record<SearchStatus, string>
  )[status];

function PromiseBadge({ what, met }: { what: string; met: Search["promises"]["shortlist"] }) {
  if (!met) return null;
  return (
    <Badge tone={met.isKept ? "success" : "danger"}>
      {what} on day {met.day}
      {!met.isKept && ", late"}
    </Badge>
  );
}

function SearchRow({ search }: { search: Search }) {
  const { formerName, askedBy, reason, promises } = search;
  return (
    <li className="flex flex-wrap items-center gap-x-2 gap-y-1 border-t px-4 py-2.5">
      <div className="min-w-0 flex-[1_1_16rem] wrap-anywhere *:block">
        <b>{formerName ? `Replacement for ${formerName}` : "Search"}</b>
        <small>
          {askedBy === "client" ? "Requested by the client on" : "Started"}{" "}
          {formatCalendarDate(search.startsOn)} · {outcomeOf(search)}
        </small>
        {reason && <small className="whitespace-pre-line">Reason: {reason}</small>}
      </div>
      <PromiseBadge what="Shortlist" met={promises.shortlist} />
      <PromiseBadge what="Start" met={promises.firstDay} />
    </li>
  );
}

/** A client's searches and whether each met its deadlines, with a button to start another. */
export function ClientSearches({ clientId }: { clientId: string }) {
  const input = { clientId };
  const query = useQuery(orpc.matching.listSearches.queryOptions({ input }));
  const { data: placements } = useQuery(orpc.placements.listOfClient.queryOptions({ input }));
  const [isReplacing, setReplacing] = useState(false);
  const team = lastingOf(placements ?? []);
  const [latest] = query.data ?? [];
  const isSearching = latest !== undefined && isOpen(latest.status);
  const waiting = team.find(({ id, isUpcoming }) => isUpcoming && id === latest?.placementId);
  const searchLabel = team.length > 0 ? "Search for a second assistant" : "Start a search";

  return (
    <Panel aria-label="Searches">
      <PanelHeader title="Searches">
        {waiting && <MoveStartButton clientId={clientId} startsOn={waiting.startsOn} />}
        {query.data && placements && (
          <>
            {(isSearching || team.length < ASSISTANTS_PER_CLIENT) && (
              <Link
                to={searchPath(clientId) + (isSearching ? "" : "?brief=new")}
                className={buttonClass()}
              >
                <SearchIcon /> {isSearching ? "Open the search" : searchLabel}
              </Link>
            )}
            {!isSearching && team.length > 0 && (
              <Button onClick={() => setReplacing(true)}>
                <Replace /> Replace assistant
              </Button>
            )}
          </>
        )}
      </PanelHeader>
      <Loaded query={query} what="this client’s searches">
        {(searches) =>
          searches.length === 0 ? (
            <PanelBody className="text-ink-muted">
              No searches yet. A search ranks your assistants for this client, so you can send a
              shortlist.
            </PanelBody>
          ) : (
            <ul>
              {searches.map((search) => (
                <SearchRow key={search.id} search={search} />
              ))}
            </ul>
          )
        }
      </Loaded>
      {isReplacing && (
        <ReplaceDialog clientId={clientId} team={team} onClose={() => setReplacing(false)} />
      )}
    </Panel>
  );
}
