import { useMutation } from "@tanstack/react-query";
import { api } from "~/platform/api/client";
import { ConfirmDialog } from "~/ui/dialog";
import { toasts } from "~/ui/toasts";
import { stopsService } from "../../changes/schemas";
import { type BillingParts, ChangeDialog } from "../changes/change-dialog";
import { AcceptDialog } from "../offer/accept-dialog";
import { OfferDialog } from "../offer/offer-dialog";
import { RenewDialog } from "../renewal/renew-dialog";
import { StartDialog } from "./start-dialog";
import type { Action, Agreements } from "./use-agreements";

const withdrawals = {
  withdraw: {
    title: "Withdraw the offer?",
    description:
      "The client will no longer see this offer or be able to accept it. No email is sent.",
    confirmLabel: "Withdraw offer",
    done: "Offer withdrawn",
    run: (clientId: string) => api.agreements.withdrawOffer({ clientId }),
  },
  unrenew: {
    title: "Cancel the new terms?",
    description: "The current hours and price continue, and the client is notified.",
    confirmLabel: "Cancel new terms",
    done: "New terms canceled",
    run: (clientId: string) => api.agreements.takeBackRenewal({ clientId }),
  },
};

type DialogProps = { of: Agreements; onClose: () => void };

function WithdrawDialog({ what, of, onClose }: DialogProps & { what: keyof typeof withdrawals }) {
  const { run, done, ...words } = withdrawals[what];
  const { mutate, isPending } = useMutation({ mutationFn: run, ...toasts(done, onClose) });
  const confirm = () => mutate(of.clientId);
  return <ConfirmDialog {...words} isBusy={isPending} onConfirm={confirm} onClose={onClose} />;
}

type ActionDialogProps = DialogProps & { action: Action; billing: BillingParts };

/** A URL may name an action that no longer applies, in which case no dialog opens. */
export default function ActionDialog({ action, billing, ...props }: ActionDialogProps) {
  const { offer, agreement } = props.of;
  switch (action) {
    case "offer":
      return !agreement && <OfferDialog {...props} />;
    case "accept":
      return offer && <AcceptDialog {...props} offer={offer} />;
    case "withdraw":
      return offer && <WithdrawDialog {...props} what={action} />;
    case "start":
      return agreement?.isWaiting && <StartDialog {...props} agreement={agreement} />;
    case "renew":
      return agreement && <RenewDialog {...props} agreement={agreement} />;
    case "unrenew":
      return agreement?.nextPlan && <WithdrawDialog {...props} what={action} />;
  }
  if (!agreement) return null;
  const dialog = <ChangeDialog {...props} {...{ agreement, billing }} kind={action} />;
  if (!stopsService({ kind: action })) return dialog;
  return (
    <billing.BeforeStopping clientId={props.of.clientId} onClose={props.onClose}>
      {dialog}
    </billing.BeforeStopping>
  );
}
