import { useMutation, useQuery } from "@tanstack/react-query";
import { Monitor, Smartphone } from "lucide-react";
import { api } from "~/platform/api/client";
import { orpc } from "~/platform/api/queries";
import { Badge } from "~/ui/badge";
import { Button } from "~/ui/button";
import { LocalDateTime, viewerZoneName } from "~/ui/local-time";
import { Panel, PanelHeader } from "~/ui/panel";
import { Loaded } from "~/ui/states";
import { toasts } from "~/ui/toasts";
import { IconRow } from "./icon-row";
import { logOut } from "../session/session";

export function SessionsPanel() {
  const query = useQuery(orpc.accounts.listSessions.queryOptions({ staleTime: 0 }));
  const elsewhere = useMutation(
    orpc.accounts.signOutElsewhere.mutationOptions(toasts("Signed out")),
  );
  const everywhere = useMutation({
    mutationFn: () => api.accounts.signOutElsewhere({}).then(logOut),
    onError: toasts("").onError,
  });

  return (
    <Panel>
      <PanelHeader title="Where you are signed in" note={viewerZoneName()} />
      <Loaded query={query} what="your sessions">
        {(sessions) => (
          <>
            <ul aria-label="Sessions">
              {sessions.map(
                ({
                  id,
                  device,
                  isPhone,
                  isCurrent,
                  isHalfway,
                  address,
                  startedAt,
                  lastActiveAt,
                }) => (
                  <IconRow
                    key={id}
                    icon={isPhone ? Smartphone : Monitor}
                    title={device}
                    badge={
                      isCurrent ? (
                        <Badge tone="success">This device</Badge>
                      ) : (
                        isHalfway && <Badge tone="warning">Code not entered</Badge>
                      )
                    }
                    detail={
                      <>
                        {isCurrent ? "Since " : "Last used "}
                        <LocalDateTime at={isCurrent ? startedAt : lastActiveAt} />
                        {address && ` · ${address}`}
                      </>
                    }
                  >
                    <Button
                      aria-label={`Sign out: ${isCurrent ? "this device" : device}`}
                      disabled={elsewhere.isPending}
                      onClick={() => (isCurrent ? void logOut() : elsewhere.mutate({ id }))}
                    >
                      Sign out
                    </Button>
                  </IconRow>
                ),
              )}
            </ul>
            <div className="grid gap-3 border-t p-4">
              <small>
                A session ends after 30 minutes of inactivity, and after 7 days at most.
              </small>
              {sessions.length > 1 && (
                <div className="flex flex-wrap gap-2 max-md:*:grow">
                  <Button disabled={elsewhere.isPending} onClick={() => elsewhere.mutate({})}>
                    Sign out other devices
                  </Button>
                  <Button disabled={everywhere.isPending} onClick={() => everywhere.mutate()}>
                    Sign out everywhere
                  </Button>
                </div>
              )}
            </div>
          </>
        )}
      </Loaded>
    </Panel>
  );
}
