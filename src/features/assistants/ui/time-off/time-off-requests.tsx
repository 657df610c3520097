import { useMutation, useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { Link } from "react-router";
import { orpc } from "~/platform/api/queries";
import { Avatar } from "~/ui/avatar";
import { Button } from "~/ui/button";
import { ConfirmDialog } from "~/ui/dialog";
import { Panel, PanelHeader } from "~/ui/panel";
import { EmptyState, Loaded } from "~/ui/states";
import { toasts } from "~/ui/toasts";
import { assistantPath } from "../../model";
import { formatAbsence } from "../../time-off/dates";
import { TIME_OFF_PATH } from "../../time-off/model";
import { AbsenceLine, type TimeOff } from "./absence-line";

type TimeOffRequestsProps = {
  /** Left out, it is everyone's. */
  assistantId?: string;
  /** Shown beneath each absence that is not declined. */
  detailOf?: (timeOffId: string) => ReactNode;
};

export function TimeOffRequests({ assistantId, detailOf }: TimeOffRequestsProps) {
  const { list, decide } = orpc.assistants.timeOff;
  const query = useQuery(list.queryOptions({ input: { assistantId } }));
  const [revoking, setRevoking] = useState<TimeOff | null>(null);
  const approve = useMutation(decide.mutationOptions(toasts("Time off approved")));
  const decline = useMutation(decide.mutationOptions(toasts("Time off declined")));
  const revoke = useMutation(
    decide.mutationOptions(toasts("Approval undone", () => setRevoking(null))),
  );
  const isBusy = approve.isPending || decline.isPending || revoke.isPending;

  return (
    <Panel>
      <PanelHeader title="Time off">
        {assistantId && Boolean(query.data?.length) && (
          <Link to={TIME_OFF_PATH} className="link py-1">
            Arrange a stand-in
          </Link>
        )}
      </PanelHeader>
      <Loaded query={query} what="time off">
        {(requests) =>
          requests.length === 0 ? (
            <EmptyState
              title="No upcoming time off"
              hint="Requests from the VA portal appear here."
            />
          ) : (
            <ul>
              {requests.map(({ id, name, status, ...request }) => (
                <li key={id} className="flex flex-wrap items-center gap-3 border-t px-4 py-2.5">
                  {!assistantId && (
                    <Link
                      to={assistantPath(request.assistantId)}
                      className="flex w-full items-center gap-3 font-semibold wrap-anywhere md:w-64"
                    >
                      <Avatar name={name} /> {name}
                    </Link>
                  )}
                  <AbsenceLine request={{ ...request, id, status }} />
                  <div className="flex gap-2">
                    {status !== "approved" && (
                      <Button
                        disabled={isBusy}
                        onClick={() => approve.mutate({ id, status: "approved" })}
                      >
                        Approve
                      </Button>
                    )}
                    {status === "requested" && (
                      <Button
                        disabled={isBusy}
                        onClick={() => decline.mutate({ id, status: "declined" })}
                      >
                        Decline
                      </Button>
                    )}
                    {status === "approved" && (
                      <Button
                        disabled={isBusy}
                        onClick={() => setRevoking({ ...request, id, status })}
                      >
                        Undo approval
                      </Button>
                    )}
                  </div>
                  {detailOf && status !== "declined" && (
                    <div className="w-full md:pl-67">{detailOf(id)}</div>
                  )}
                </li>
              ))}
            </ul>
          )
        }
      </Loaded>
      {revoking && (
        <ConfirmDialog
          title="Undo this approval?"
          description={`The assistant may have made plans for ${formatAbsence(revoking)}, and is notified immediately that the request is declined. Any stand-in is canceled.`}
          confirmLabel="Undo approval"
          isBusy={isBusy}
          onConfirm={() => revoke.mutate({ id: revoking.id, status: "declined" })}
          onClose={() => setRevoking(null)}
        />
      )}
    </Panel>
  );
}
