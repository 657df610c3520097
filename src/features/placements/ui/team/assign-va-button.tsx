import { UserPlus } from "lucide-react";
import { useState } from "react";
import { Button } from "~/ui/button";
import { Dialog } from "~/ui/dialog";
import { Loaded } from "~/ui/states";
import { lastingOf } from "../../model";
import { AssignForm } from "./assign-form";
import { usePlacements, useTeam } from "./use-team";

function ChangeLead({ clientId, onDone }: { clientId: string; onDone: () => void }) {
  return (
    <Loaded query={useTeam(clientId)} what="your assistants">
      {(team) => <AssignForm team={team} changes={lastingOf(team.active)[0]} onDone={onDone} />}
    </Loaded>
  );
}

export function AssignVaButton({ clientId }: { clientId: string }) {
  const [isOpen, setOpen] = useState(false);
  const { data } = usePlacements(clientId);
  const label = lastingOf(data ?? []).length > 0 ? "Change VA" : "Assign VA";
  const close = () => setOpen(false);

  return (
    <>
      <Button onClick={() => setOpen(true)}>
        <UserPlus /> {label}
      </Button>
      {isOpen && (
        <Dialog title={label} onClose={close}>
          <ChangeLead clientId={clientId} onDone={close} />
        </Dialog>
      )}
    </>
  );
}
