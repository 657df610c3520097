import { UserPlus } from "lucide-react";
import { useState } from "react";
import { Button } from "~/ui/button";
import { Dialog } from "~/ui/dialog";
import { Loaded } from "~/ui/states";
import { lastingOf } from "../../model";
import { AssignDialog } from "./assign-dialog";
import { usePlacements, useTeam } from "./use-team";

type LeadDialogProps = { clientId: string; title: string; onClose: () => void };

function LeadDialog({ clientId, title, onClose }: LeadDialogProps) {
  const query = useTeam(clientId);
  const team = query.data;
  if (team)
    return <AssignDialog team={team} changes={lastingOf(team.active)[0]} onClose={onClose} />;
  return (
    <Dialog title={title} onClose={onClose}>
      <Loaded query={query} what="your assistants">
        {() => null}
      </Loaded>
    </Dialog>
  );
}

export function AssignVaButton({ clientId }: { clientId: string }) {
  const [isOpen, setOpen] = useState(false);
  const { data } = usePlacements(clientId);
  const label = lastingOf(data ?? []).length > 0 ? "Change VA" : "Assign VA";

  return (
    <>
      <Button onClick={() => setOpen(true)}>
        <UserPlus /> {label}
      </Button>
      {isOpen && <LeadDialog clientId={clientId} title={label} onClose={() => setOpen(false)} />}
    </>
  );
}
