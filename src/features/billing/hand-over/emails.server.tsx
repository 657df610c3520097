import type { Agreement } from "~/features/agreements/index.server";
import { mailClient, myPageLink } from "~/features/clients/index.server";
import type { Ctx } from "~/platform/context.server";
import { MailButton, MailText } from "~/platform/mail/layout.server";
import { formatMoney } from "~/platform/money";
import { addMs, DAY_MS } from "~/platform/time/durations";
import { formatCalendarDate, ordinal } from "~/platform/time/format";
import { getBillingSettings } from "../ledger/settings.server";
import { taxOn } from "../model";

type Change = {
  agreement: Agreement;
  firstDay: string;
  priceCents: number;
  formerly: string;
  isByCard: boolean;
};

export async function mailBillingChange(ctx: Ctx, change: Change): Promise<void> {
  const { agreement, firstDay, priceCents, formerly, isByCard } = change;
  const { taxPpm } = await getBillingSettings(ctx);
  const total = formatMoney(priceCents + taxOn(priceCents, taxPpm));
  await mailClient(ctx, agreement.clientId, {
    subject: "Your billing is changing",
    title: "Your billing is changing.",
    expiresAt: addMs(ctx.clock.now(), 30 * DAY_MS),
    content: (
      <>
        <MailText>
          Until now you have paid {formerly}. From {formatCalendarDate(firstDay)}, your plan costs{" "}
          {total} a month
          {taxPpm > 0 && " with tax"}, invoiced on the {ordinal(agreement.billingDay)}. Part of a
          month is billed by the day.
        </MailText>
        <MailText>
          {isByCard
            ? "The same payment method is charged automatically. You can change it or turn this off in the client portal."
            : "Each invoice comes by email, with a link to pay."}{" "}
          If you have a question, just reply.
        </MailText>
        <MailButton href={await myPageLink(ctx, agreement.clientId, "billing")}>
          See your billing
        </MailButton>
      </>
    ),
  });
}
