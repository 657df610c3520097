import { api, type Output } from "~/platform/api/client";
import { formatPrice } from "~/platform/money";
import { Badge } from "~/ui/badge";
import { Panel, PanelBody, PanelHeader } from "~/ui/panel";
import type { Tone } from "~/ui/tone";
import { type FeeState, isFeeUnpaid } from "../../model";
import { ActionButton } from "../ledger/action-button";
import { RefundOrderButton } from "../invoice/refund-buttons";

const wording: Record<FeeState, [label: string, tone: Tone, text: string]> = {
  not_yet: ["Not yet", "neutral", "She is asked for it once she has chosen her assistant."],
  due: ["Unpaid", "warning", "She is asked for it on her page. It does not hold up her start."],
  requested: ["Unpaid", "warning", "She has ordered it, and waits for you to confirm."],
  invoiced: ["Unpaid", "warning", "She has its invoice. It does not hold up her start."],
  paid: ["Paid", "success", "It comes off her first month, unless you refund it."],
  credited: ["Credited", "success", "She paid it, and it came off her first month."],
  refunded: ["Refunded", "neutral", "It went back to her, so it is not credited."],
  waived: ["Waived", "neutral", "She is not asked for it, and pays her first month in full."],
  not_owed: [
    "Not owed",
    "neutral",
    "She is not asked for it once she has ordered a plan or paid for a month.",
  ],
};

const waivingInvoiced = {
  title: "Waive the fee?",
  description: "Its invoice is voided, and she is told not to pay it.",
  confirmLabel: "Waive the fee",
};

type FeePanelProps = { clientId: string; fee: Output<typeof api.billing.getSummary>["fee"] };

export function FeePanel({
  clientId,
  fee: { state, priceCents, orderId, refundableCents },
}: FeePanelProps) {
  const [label, tone, text] = wording[state];
  const setWaived = (isWaived: boolean) => () => api.billing.waiveFee({ clientId, isWaived });
  return (
    <Panel aria-label="Onboarding fee">
      <PanelHeader title="Onboarding fee" note={formatPrice(priceCents)}>
        <Badge tone={tone}>{label}</Badge>
      </PanelHeader>
      <PanelBody className="grid gap-3">
        <p className="text-ink-soft">{text}</p>
        <div className="flex flex-wrap gap-2 empty:hidden">
          {state === "due" && (
            <ActionButton
              run={() => api.billing.invoiceFee({ clientId })}
              done="Her invoice is on its way"
            >
              Send its invoice
            </ActionButton>
          )}
          {(isFeeUnpaid(state) || state === "not_yet") && (
            <ActionButton
              run={setWaived(true)}
              done="The fee is waived"
              confirm={state === "invoiced" ? waivingInvoiced : undefined}
            >
              Waive the fee
            </ActionButton>
          )}
          {state === "waived" && (
            <ActionButton run={setWaived(false)} done="The fee applies again">
              Undo waiver
            </ActionButton>
          )}
          {state === "paid" && orderId && (
            <RefundOrderButton id={orderId} cents={refundableCents} />
          )}
        </div>
      </PanelBody>
    </Panel>
  );
}
