import { Link } from "react-router";
import { agreementPath } from "~/features/agreements/model";
import type { api, Output } from "~/platform/api/client";
import { formatMoney, formatPrice } from "~/platform/money";
import { formatCalendarDate } from "~/platform/time/format";
import { Badge } from "~/ui/badge";
import { Notice } from "~/ui/notice";
import { Fact, Facts, Panel, PanelBody, PanelHeader } from "~/ui/panel";
import type { Tone } from "~/ui/tone";
import { NextInvoice } from "../ledger/next-invoice";

type Plan = NonNullable<Output<typeof api.billing.ofClient>["plan"]>;

function standingOf({ state, subscription }: Plan): [string, Tone] {
  if (subscription && ["past_due", "unpaid"].includes(subscription.status))
    return ["Past due", "danger"];
  if (state === "upcoming") return ["Not started", "info"];
  if (state === "paused") return ["Paused", "warning"];
  if (state === "ended" || subscription?.cancelsAt) return ["Ending", "neutral"];
  return ["Active", "success"];
}

function methodOf({ payMethod, hasCard, subscription }: Plan): string {
  if (subscription || hasCard) return "Her saved card, through Stripe";
  return payMethod === "stripe" ? "Stripe, once she pays an invoice by card" : "Invoice";
}

export function SubscriptionPanel({ clientId, plan }: { clientId: string; plan: Plan | null }) {
  const [standing, tone] = plan ? standingOf(plan) : [];
  const hasNext = plan && plan.next.lines.length > 0;
  return (
    <Panel aria-label="Current Subscription">
      <PanelHeader
        title="Current Subscription"
        note={standing && <Badge tone={tone}>{standing}</Badge>}
      >
        <Link to={agreementPath(clientId)} className="link p-1">
          Her agreement
        </Link>
      </PanelHeader>
      {!plan && (
        <PanelBody className="text-ink-muted">
          She has no live agreement, so nothing is billed each month.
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
          <Fact label="Paid by">{methodOf(plan)}</Fact>
        </Facts>
      )}
      {plan?.awaitsAdoption && (
        <PanelBody>
          <Notice tone="warning">
            Nothing is billed from here until her Stripe subscription is linked, or she is switched
            to invoices.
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
