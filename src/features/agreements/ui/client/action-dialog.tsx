import { useMutation } from "@tanstack/react-query";
import { api } from "~/platform/api/client";
import { ConfirmDialog } from "~/ui/dialog";
import { toasts } from "~/ui/toasts";
import { ChangeDialog, type EndPreview } from "../changes/change-dialog";
import { AcceptDialog } from "../offer/accept-dialog";
import { OfferDialog } from "../offer/offer-dialog";
import { RenewDialog } from "../renewal/renew-dialog";
import type { Action, Agreements } from "./use-agreements";

const withdrawals = {
  withdraw: {
    title: "Withdraw the offer?",
    description: "It leaves her page, and she can no longer accept it. She is not mailed.",
    confirmLabel: "Withdraw offer",
    done: "The offer is withdrawn",
    run: (clientId: string) => api.agreements.withdrawOffer({ clientId }),
  },
  unrenew: {
    title: "Take back her new terms?",
    description: "Her present hours and price carry on, and she is told.",
    confirmLabel: "Take back new terms",
    done: "Her plan stays as it is",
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

type ActionDialogProps = DialogProps & { action: Action; endPreview?: EndPreview };

/** An address may name a step that no longer applies. It then opens nothing. */
export default function ActionDialog({ action, endPreview, ...props }: ActionDialogProps) {
  const { offer, agreement } = props.of;
  switch (action) {
    case "offer":
      return !agreement && <OfferDialog {...props} />;
    case "accept":
      return offer && <AcceptDialog {...props} offer={offer} />;
    case "withdraw":
      return offer && <WithdrawDialog {...props} what={action} />;
    case "renew":
      return agreement && <RenewDialog {...props} agreement={agreement} />;
    case "unrenew":
      return agreement?.nextPlan && <WithdrawDialog {...props} what={action} />;
    default:
      return (
        agreement && (
          <ChangeDialog {...props} kind={action} agreement={agreement} endPreview={endPreview} />
        )
      );
  }
}
