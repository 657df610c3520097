import { api, type Output } from "~/platform/api/client";
import { PageForm, usePageForm } from "~/ui/site/my/form";
import { Modal } from "~/ui/site/my/modal";
import { ModalButton } from "~/ui/site/my/modal-button";
import { Part, Term } from "~/ui/site/my/pieces";
import { PayButton } from "./pay-button";

type Billing = Output<typeof api.billing.my.get>;

function StopModal({ onClose }: { onClose: () => void }) {
  const form = usePageForm({
    values: {},
    submit: () => api.billing.my.stopAutomaticPayments(),
    onSaved: onClose,
  });
  return (
    <Modal
      title="Turn off automatic payments?"
      lead="Your plan goes on. We remove your payment method, and email each invoice with a link to pay."
      onClose={onClose}
    >
      <PageForm form={form} label="Turn off" look="ink" onCancel={onClose} />
    </Modal>
  );
}

export function AutomaticPayments({ canAutomate, consent }: Billing) {
  if (!canAutomate) return null;
  const turnOff = consent && (
    <ModalButton className="link" modal={(close) => <StopModal onClose={close} />}>
      Turn off<span className="visually-hidden"> automatic payments</span>
    </ModalButton>
  );

  return (
    <Part title="Automatic payments" action={turnOff}>
      <dl className="terms billing-details">
        <Term label="Charged to">
          {consent
            ? (consent.label ?? "Your saved card")
            : "Nothing. You pay each invoice yourself."}
        </Term>
      </dl>
      {consent && <small className="consent">{consent.text}</small>}
      <PayButton
        label={consent ? "Change payment method" : "Pay automatically by card"}
        look="outline"
        start={() => api.billing.my.saveCard()}
      />
    </Part>
  );
}
