import { useQuery } from "@tanstack/react-query";
import { lazy, type ReactNode, Suspense, useState } from "react";
import { useMe } from "~/features/accounts/ui/session/session";
import { orpc } from "~/platform/api/queries";
import { may } from "~/platform/permissions";
import { DialogButton } from "../ledger/action-button";

const HandOverDialog = lazy(() => import("./hand-over-dialog"));

export function ReviewButton({ clientId }: { clientId: string }) {
  const dialog = (close: () => void) => (
    <Suspense>
      <HandOverDialog clientId={clientId} onClose={close} />
    </Suspense>
  );
  return (
    <DialogButton isOffered={may(useMe(), "pricing")} dialog={dialog}>
      Review
    </DialogButton>
  );
}

type GateProps = { clientId: string; onClose: () => void; children: ReactNode };

/** Stripe would charge on through a pause or an end, so its subscription is reviewed first. */
export function AfterHandOver({ clientId, onClose, children }: GateProps) {
  const [isDone, setDone] = useState(false);
  const { data, isPending } = useQuery(
    orpc.billing.getSummary.queryOptions({ input: { clientId } }),
  );
  if (isPending) return null;
  if (isDone || !data?.awaitsDecision) return children;
  return <HandOverDialog {...{ clientId, onClose }} onDone={() => setDone(true)} />;
}
