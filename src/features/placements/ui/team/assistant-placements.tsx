import { useQuery } from "@tanstack/react-query";
import { href, Link } from "react-router";
import { clientPath } from "~/features/clients/model";
import { orpc } from "~/platform/api/queries";
import { fullName } from "~/platform/text-rules";
import { buttonClass } from "~/ui/button";
import { Panel, PanelHeader } from "~/ui/panel";
import { EmptyState, Loaded } from "~/ui/states";
import { PlacementBadge } from "./placement-badge";
import { formatTerm } from "../../placement-dates";
import type { Placement } from "./use-team";

function Rows({ placements }: { placements: Placement[] }) {
  return (
    <ul>
      {placements.map((placement) => (
        <li key={placement.id} className="border-t hover:bg-paper">
          <Link
            to={`${clientPath(placement.clientId)}?tab=assignment`}
            className="flex flex-wrap items-center gap-x-6 gap-y-1 px-4 py-2.5"
          >
            <span className="min-w-0 flex-[1_1_16rem] wrap-anywhere *:block">
              <b>{placement.businessName ?? "Unknown Business"}</b>
              <small>
                {fullName(placement)} · {formatTerm(placement)}
              </small>
            </span>
            <span>{placement.hoursPerWeek} hours per week</span>
            <PlacementBadge placement={placement} />
          </Link>
        </li>
      ))}
    </ul>
  );
}

export function AssistantPlacements({ assistantId }: { assistantId: string }) {
  const query = useQuery(orpc.placements.listOfAssistant.queryOptions({ input: { assistantId } }));
  const open = query.data?.filter(({ status }) => status !== "ended") ?? [];
  const ended = query.data?.filter(({ status }) => status === "ended") ?? [];

  return (
    <Panel>
      <PanelHeader title="Client Assignments" />
      <Loaded query={query} what="this assistant’s clients">
        {() =>
          open.length > 0 ? (
            <Rows placements={open} />
          ) : (
            <EmptyState
              title="No active client assignments"
              hint="Assign this assistant from a client’s VA Assignment tab."
            >
              <Link to={href("/admin/crm")} className={buttonClass()}>
                Open the CRM
              </Link>
            </EmptyState>
          )
        }
      </Loaded>
      {ended.length > 0 && (
        <>
          <PanelHeader title="Earlier placements" />
          <Rows placements={ended} />
        </>
      )}
    </Panel>
  );
}
