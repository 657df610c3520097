import { useMutation, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { toast } from "sonner";
import { errorMessage } from "~/platform/api/client";
import { orpc } from "~/platform/api/queries";
import { Button } from "~/ui/button";
import { ConfirmDialog } from "~/ui/dialog";
import { Panel, PanelBody, PanelHeader } from "~/ui/panel";
import { Loaded } from "~/ui/states";
import { CopyField } from "~/ui/copy-field";

export function SubscriptionPanel() {
  const query = useQuery(orpc.booking.calendar.getMySubscription.queryOptions());
  const [isAsking, setAsking] = useState(false);
  const change = useMutation(
    orpc.booking.calendar.setMySubscription.mutationOptions({
      onSuccess: () => setAsking(false),
      onError: (error) => toast.error(errorMessage(error)),
    }),
  );

  return (
    <Panel aria-label="Your calls in your calendar">
      <PanelHeader title="Your calls in your calendar" />
      <Loaded query={query} what="your secret address">
        {({ address }) => (
          <PanelBody className="grid grid-cols-1 gap-3">
            <p className="text-ink-muted">
              Each call reaches you as an invitation. You can also subscribe your calendar to a
              secret address that lists them all. Anyone with the address can see who you meet and
              when.
            </p>
            {address && <CopyField label="Your secret address" value={address} />}
            <Button
              className="justify-self-start"
              disabled={change.isPending}
              onClick={() => (address ? setAsking(true) : change.mutate({ isOn: true }))}
            >
              {address ? "Revoke this address" : "Create a secret address"}
            </Button>
          </PanelBody>
        )}
      </Loaded>
      {isAsking && (
        <ConfirmDialog
          title="Revoke your secret address?"
          description="Every calendar that subscribes to it stops getting your calls. You can create a new one afterward."
          confirmLabel="Revoke"
          isBusy={change.isPending}
          onConfirm={() => change.mutate({ isOn: false })}
          onClose={() => setAsking(false)}
        />
      )}
    </Panel>
  );
}
