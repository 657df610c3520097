import { lazy, Suspense } from "react";
import { useUrlParam } from "~/ui/hooks/use-url-param";
import { Panel, PanelHeader } from "~/ui/panel";
import { showIfLinked } from "~/ui/show-if-linked";
import { ErrorState } from "~/ui/states";
import type { BillingParts } from "../changes/change-dialog";
import { PastAgreements } from "./history";
import { CurrentAgreement } from "./current-agreement";
import { OpenOffer } from "../offer/open-offer";
import { type Action, actions, type Agreements, useAgreements } from "./use-agreements";

const ActionDialog = lazy(() => import("./action-dialog"));

function NoAgreement({ of, open }: { of: Agreements; open: (action: Action) => void }) {
  const none = of.past.length > 0 ? "Ended" : "None yet";
  const note = of.stage === "active" ? "None, so this active client is not billed" : none;
  return (
    <PanelHeader title="Agreement" note={note}>
      <button type="button" className="link min-h-6" onClick={() => open("offer")}>
        Write an offer
      </button>
    </PanelHeader>
  );
}

type ClientAgreementProps = { clientId: string; billing: BillingParts };

export function ClientAgreement({ clientId, billing }: ClientAgreementProps) {
  const [action, open] = useUrlParam("agreement", actions);
  const { data: of, isError, refetch } = useAgreements(clientId);

  // Most clients have no agreement, so the loading state is one line high, like the empty one.
  if (!of) {
    return (
      <Panel aria-busy={!isError}>
        <PanelHeader title="Agreement" note={isError ? undefined : "Loading…"} />
        {isError && <ErrorState title="We couldn’t load the agreement" onRetry={refetch} />}
      </Panel>
    );
  }
  return (
    <Panel ref={showIfLinked} id="agreement" aria-label="Agreement">
      {of.offer && <OpenOffer offer={of.offer} open={open} />}
      {of.agreement && (
        <CurrentAgreement agreement={of.agreement} stage={of.stage} today={of.today} open={open} />
      )}
      {!of.offer && !of.agreement && <NoAgreement of={of} open={open} />}
      <PastAgreements past={of.past} />
      {action && (
        <Suspense>
          <ActionDialog
            key={action}
            action={action}
            of={of}
            billing={billing}
            onClose={() => open(null)}
          />
        </Suspense>
      )}
    </Panel>
  );
}
