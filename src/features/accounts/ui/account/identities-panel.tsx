import { useMutation, useQuery } from "@tanstack/react-query";
import { Link2 } from "lucide-react";
import { useState } from "react";
import { orpc } from "~/platform/api/queries";
import { Button } from "~/ui/button";
import { ConfirmDialog } from "~/ui/dialog";
import { useUrlParam } from "~/ui/hooks/use-url-param";
import { LocalDate } from "~/ui/local-time";
import { Notice } from "~/ui/notice";
import { Panel, PanelBody, PanelHeader } from "~/ui/panel";
import { Loaded } from "~/ui/states";
import { toasts } from "~/ui/toasts";
import { identityProblem } from "../../identities/model";
import { goToProvider } from "../session/auth-requests";
import { IconRow } from "./icon-row";
import { PasswordDialog } from "../sign-in/password-fields";

function Identities({ provider }: { provider: string }) {
  const query = useQuery(orpc.accounts.identities.list.queryOptions());
  const [error] = useUrlParam("error");
  const [isLinking, setLinking] = useState(false);
  const [unlinkingId, setUnlinkingId] = useState<string>();
  const close = () => setUnlinkingId(undefined);
  const unlink = useMutation(
    orpc.accounts.identities.unlink.mutationOptions(toasts("Unlinked", close)),
  );

  return (
    <Panel>
      <PanelHeader title="Linked identities">
        <Button onClick={() => setLinking(true)}>Link {provider}</Button>
      </PanelHeader>
      <PanelBody className="grid gap-3">
        <p className="text-ink-muted">
          Once linked, you can sign in with {provider} instead of your password. Two-step sign-in
          still applies.
        </p>
        {error && <Notice tone="danger">{identityProblem(error, provider)}</Notice>}
      </PanelBody>
      <Loaded query={query} what="your linked identities">
        {(identities) => (
          <ul aria-label="Linked identities">
            {identities.map(({ id, email, linkedAt }) => (
              <IconRow
                key={id}
                icon={Link2}
                title={email ?? provider}
                detail={
                  <>
                    Linked <LocalDate at={linkedAt} />
                  </>
                }
              >
                <Button onClick={() => setUnlinkingId(id)}>Unlink</Button>
              </IconRow>
            ))}
          </ul>
        )}
      </Loaded>
      {isLinking && (
        <PasswordDialog
          title={`Link ${provider}`}
          description={`You will sign in at ${provider} and then return here.`}
          label={`Continue to ${provider}`}
          submit={(values) => goToProvider("link-social", values)}
          onClose={() => setLinking(false)}
        />
      )}
      {unlinkingId && (
        <ConfirmDialog
          title="Unlink this identity?"
          description="You will no longer be able to sign in with it. Your password still works."
          confirmLabel="Unlink"
          isBusy={unlink.isPending}
          onConfirm={() => unlink.mutate({ id: unlinkingId })}
          onClose={close}
        />
      )}
    </Panel>
  );
}

/** Shown only where an identity provider is set up. */
export function IdentitiesPanel() {
  const { data: provider } = useQuery(orpc.accounts.identities.getProviderName.queryOptions());
  return provider && <Identities provider={provider} />;
}
