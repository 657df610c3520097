import { Link } from "react-router";
import { useMe } from "~/features/accounts/ui/session/session";
import { may } from "~/platform/permissions";
import { Button, buttonClass } from "~/ui/button";
import { Dialog } from "~/ui/dialog";
import { clientPath, type StillBilled } from "../../model";

type StillBilledDialogProps = { clients: StillBilled[] | undefined; onClose: () => void };

/** Follows a move to Paused or Churned, if anyone who was moved still has a running agreement. */
export function StillBilledDialog({ clients = [], onClose }: StillBilledDialogProps) {
  const mayChangeService = may(useMe(), "pricing");
  if (clients.length === 0) return null;
  const isOne = clients.length === 1;
  return (
    <Dialog
      title={
        isOne ? "The agreement is still running" : `${clients.length} agreements are still running`
      }
      description={`Changing the stage does not change what a client pays or an assistant’s access. To change those, ${mayChangeService ? "" : "ask an admin with full access to "}pause or end the service.`}
      onClose={onClose}
    >
      <ul className="border-b">
        {clients.map(({ id, name, stage }) => (
          <li key={id} className="flex flex-wrap items-center gap-2 border-t py-2.5">
            <b className="min-w-32 flex-1 wrap-anywhere">{name}</b>
            {mayChangeService && (
              <Link
                to={`${clientPath(id)}?agreement=${stage === "paused" ? "pause" : "end"}`}
                // With several clients, each opens in a new tab so that the list stays open.
                target={isOne ? undefined : "_blank"}
                onClick={isOne ? onClose : undefined}
                className={buttonClass("primary")}
              >
                {stage === "paused" ? "Pause service" : "End service"}
              </Link>
            )}
          </li>
        ))}
      </ul>
      <Button className="justify-self-end" onClick={onClose}>
        {isOne ? "Change only the stage" : "Done"}
      </Button>
    </Dialog>
  );
}
