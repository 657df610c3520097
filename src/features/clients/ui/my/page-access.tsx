import { useMutation, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { toast } from "sonner";
import { errorMessage } from "~/platform/api/client";
import { orpc } from "~/platform/api/queries";
import { countOf } from "~/platform/text-rules";
import { Button } from "~/ui/button";
import { CopyField } from "~/ui/copy-field";
import { ConfirmDialog, Dialog } from "~/ui/dialog";
import { LocalDate } from "~/ui/local-time";
import { Panel, PanelBody, PanelHeader } from "~/ui/panel";
import { Loaded } from "~/ui/states";
import { toasts } from "~/ui/toasts";
import { LINK_DAYS } from "../../my-page/model";

/** For the owner: whether a client is signed in to her own page, and ways to let her in. */
export function PageAccess({ clientId }: { clientId: string }) {
  const { access } = orpc.my;
  const input = { clientId };
  const query = useQuery(access.get.queryOptions({ input }));
  const [isRevoking, setRevoking] = useState(false);
  const make = useMutation(
    access.makeLink.mutationOptions({ onError: (error) => toast.error(errorMessage(error)) }),
  );
  const send = useMutation(access.sendLink.mutationOptions(toasts("Link sent")));
  const revoke = useMutation(
    access.revoke.mutationOptions(toasts("She is signed out", () => setRevoking(false))),
  );

  return (
    <Panel aria-label="Her own page">
      <PanelHeader title="Her own page">
        <button type="button" className="link py-1" onClick={() => setRevoking(true)}>
          Sign her out
        </button>
      </PanelHeader>
      <Loaded query={query} what="her page">
        {({ devices, signedInAt, canMail }) => (
          <PanelBody className="flex flex-wrap gap-2">
            <p className="mb-1 w-full text-ink-muted">
              {signedInAt ? (
                <>
                  Signed in on {countOf(devices, "device")}, most lately{" "}
                  <LocalDate at={signedInAt} />.
                </>
              ) : (
                "She is not signed in anywhere."
              )}
            </p>
            {canMail && (
              <Button disabled={send.isPending} onClick={() => send.mutate(input)}>
                Email her a link
              </Button>
            )}
            <Button disabled={make.isPending} onClick={() => make.mutate(input)}>
              Get a link to copy
            </Button>
          </PanelBody>
        )}
      </Loaded>
      {make.data && (
        <Dialog
          title="A link to her page"
          description={`It signs in whoever opens it as this client, so give it only to her. It works once, within ${LINK_DAYS} days.`}
          onClose={make.reset}
        >
          <CopyField label="Her link" value={make.data.url} />
        </Dialog>
      )}
      {isRevoking && (
        <ConfirmDialog
          title="Sign her out everywhere?"
          description="Every link to her page that she has been sent stops working too. She can ask for a new one."
          confirmLabel="Sign her out"
          isBusy={revoke.isPending}
          onConfirm={() => revoke.mutate(input)}
          onClose={() => setRevoking(false)}
        />
      )}
    </Panel>
  );
}
