import { api } from "~/platform/api/client";
import { formatMoney } from "~/platform/money";
import { ActionButton } from "../ledger/action-button";

const HOW_REFUNDS_GO =
  "What she paid through Stripe goes back to her by itself. Anything else you send yourself, and this records it.";

type RefundProps = { id: string; cents: number };

function RefundButton({ cents, run }: { cents: number; run: () => Promise<unknown> }) {
  const label = `Refund ${formatMoney(cents)}`;
  return (
    <ActionButton
      run={run}
      done="Refunded"
      confirm={{ title: `${label}?`, description: HOW_REFUNDS_GO, confirmLabel: "Refund" }}
    >
      {label}
    </ActionButton>
  );
}

export function RefundOrderButton({ id, cents }: RefundProps) {
  return <RefundButton cents={cents} run={() => api.billing.refundOrder({ id })} />;
}

/** For what she has paid beyond an invoice. */
export function RefundDueButton({ id, cents }: RefundProps) {
  return <RefundButton cents={cents} run={() => api.billing.refundWhatIsDue({ id })} />;
}
