import { Link } from "react-router";
import { Panel, PanelHeader } from "~/ui/panel";
import { PlacementRow } from "./placement-row";
import { usePlacements } from "./use-team";

/** The client's current and upcoming assistants. The panel is hidden when there are none. */
export function CurrentTeam({ clientId }: { clientId: string }) {
  const team = usePlacements(clientId).data?.filter(({ status }) => status === "active") ?? [];
  if (team.length === 0) return null;
  const title = team.length > 1 ? "Assistants" : "Assistant";
  return (
    <Panel aria-label={title}>
      <PanelHeader title={title}>
        <Link to="?tab=assignment" className="link py-1">
          Tasks and handbook
        </Link>
      </PanelHeader>
      <ul>
        {team.map((placement) => (
          <PlacementRow key={placement.id} placement={placement} />
        ))}
      </ul>
    </Panel>
  );
}
