import { Link } from "react-router";
import { useMe } from "~/features/accounts/ui/session/session";
import { agreementPath } from "~/features/agreements/model";
import type { api, Output } from "~/platform/api/client";
import { formatMoney, formatPrice } from "~/platform/money";
import { may } from "~/platform/permissions";
import { formatCalendarDate } from "~/platform/time/format";
import { Badge } from "~/ui/badge";
import { Notice } from "~/ui/notice";
import { Fact, Facts, Panel, PanelBody, PanelHeader } from "~/ui/panel";
import type { Tone } from "~/ui/tone";
import { NextInvoice } from "../ledger/next-invoice";

type Plan = NonNullable<Output<typeof api.billing.ofClient>["plan"]>;

function statusOf({ state, subscription }: Plan): [string, Tone] {
  if (subscription && ["past_due", "unpaid"].includes(subscription.status))
    return ["Past due", "danger"];
  if (state === "upcoming") return ["Not started", "info"];
  if (state === "paused") return ["Paused", "warning"];
  if (state === "ended" || subscription?.cancelsAt) return ["Ending", "neutral"];
  return ["Active", "success"];
}

function methodOf({ payMethod, hasCard, subscription }: Plan): string {
  if (subscription || hasCard) return "Saved card, through Stripe";
  return payMethod === "stripe" ? "Stripe, once the client pays an invoice by card" : "Invoice";
}

export function SubscriptionPanel({ clientId, plan }: { clientId: string; plan: Plan | null }) {
  const [status, tone] = plan ? statusOf(plan) : [];
  const seesAgreement = may(useMe(), "pricing");
  const hasNext = plan && plan.next.lines.length > 0;
  return (
    <Panel aria-label="Current Subscription">
      <PanelHeader
        title="Current Subscription"
        note={status && <Badge tone={tone}>{status}</Badge>}
      >
        {seesAgreement && (
          <Link to={agreementPath(clientId)} className="link p-1">
            View agreement
          </Link>
        )}
      </PanelHeader>
      {!plan && (
        <PanelBody className="text-ink-muted">
          This client has no current agreement, so nothing is billed each month.
        </PanelBody>
      )}
      {plan && (
        <Facts>
          <Fact label="Plan">{`${plan.planName}\n${formatPrice(plan.priceCents)} a month`}</Fact>
          <Fact label="Next billing">
            {hasNext && plan.next.totalCents >= 0
              ? `${formatCalendarDate(plan.next.on)}\n${formatMoney(plan.next.totalCents)}`
              : "Nothing is due"}
          </Fact>
          <Fact label="Payment method">{methodOf(plan)}</Fact>
        </Facts>
      )}
      {plan?.awaitsAdoption && (
        <PanelBody>
          <Notice tone="warning">
            Nothing is billed here until you link this client’s Stripe subscription or switch the
            client to invoices.
          </Notice>
        </PanelBody>
      )}
      {plan && (
        <PanelBody className="pb-2">
          <NextInvoice next={{ ...plan.next, clientId }} />
        </PanelBody>
      )}
    </Panel>
  );
}
