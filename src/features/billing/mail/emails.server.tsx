import {
  MailButton,
  MailCard,
  MailDetail,
  MailFigure,
  MailLayout,
  MailText,
} from "~/platform/mail/layout.server";
import type { Mail } from "~/platform/mail/outbox.server";
import { formatMoney } from "~/platform/money";
import { formatCalendarDate } from "~/platform/time/format";
import { type Collection, describeCollection } from "../cards/collection";
import type { Invoice } from "../ledger/invoices.server";

type Letter = {
  agencyName: string;
  invoice: Invoice;
  isReminder: boolean;
  /** What the client is asked to pay: this invoice, or the one that this credit note reduces. */
  toPay: Invoice;
  collection: Collection;
  instructions: string | null;
  /** Omitted for a bookkeeper, who has no access to the client portal. */
  link?: { url: string; takesCard: boolean };
};

function wordsFor({ invoice, toPay, isReminder, collection, agencyName }: Letter) {
  const { number, dueCents, refundDueCents } = invoice;
  const dueOn = formatCalendarDate(invoice.dueOn);
  const subject = `Invoice ${number} from ${agencyName}`;
  const standing = describeCollection(collection);
  if (invoice.voidedAt && invoice.kind === "credit_note") {
    const due =
      toPay.dueCents > 0 ? ` ${formatMoney(toPay.dueCents)} is due on ${toPay.number}.` : "";
    return {
      subject: `Credit note ${number} is canceled`,
      title: "Please disregard this credit note.",
      text: `It was issued by mistake, and has been voided.${due}`,
    };
  }
  if (invoice.voidedAt) {
    return {
      subject: `Invoice ${number} is canceled`,
      title: "Please disregard this invoice.",
      text: "It has been voided, so you do not need to pay it.",
    };
  }
  if (invoice.kind === "credit_note") {
    const text =
      toPay.dueCents > 0
        ? `After this credit, ${formatMoney(toPay.dueCents)} is left to pay on ${toPay.number}. ${standing ?? ""}`.trim()
        : toPay.refundDueCents > 0
          ? `After this credit, we owe you a refund of ${formatMoney(toPay.refundDueCents)} on ${toPay.number}.`
          : `After this credit, nothing is left to pay on ${toPay.number}.`;
    return {
      subject: `Credit note ${number} from ${agencyName}`,
      title: "Your credit note.",
      text,
    };
  }
  if (isReminder) {
    const text = `${formatMoney(dueCents)} was due on ${dueOn}. If you have already sent your payment, thank you, and please ignore this reminder.`;
    return {
      subject: `Reminder: invoice ${number} is overdue`,
      title: "This invoice is overdue.",
      text,
    };
  }
  if (dueCents > 0) {
    if (collection.hasFailed) {
      const text = `${formatMoney(dueCents)} is due. ${standing}`;
      return {
        subject: `${subject}: payment needed`,
        title: "Your payment did not go through.",
        text,
      };
    }
    const byStripe = invoice.stripeId && "Your card on file will be charged automatically.";
    const text = standing ?? byStripe ?? `${formatMoney(dueCents)} is due by ${dueOn}.`;
    return { subject, title: "Your invoice.", text };
  }
  const text =
    refundDueCents > 0 ? "We owe you a refund on this invoice." : "Nothing is due on this invoice.";
  if (invoice.paidCents === 0) return { subject, title: "There is nothing to pay.", text };
  return { subject: `${subject}: paid`, title: "This invoice is paid. Thank you.", text };
}

export function invoiceMail(letter: Letter): Pick<Mail, "subject" | "body"> {
  const { agencyName, invoice, toPay, collection, instructions, link } = letter;
  const { subject, title, text } = wordsFor(letter);
  const isCollected =
    collection.isClearing || (collection.chargeOn !== null && !collection.hasFailed);
  const isToPay = toPay.dueCents > 0 && !toPay.stripeId && !isCollected;
  return {
    subject,
    body: (
      <MailLayout agencyName={agencyName} preview={text} title={title}>
        <MailCard label={`${invoice.number} for ${invoice.buyer.name}`}>
          <MailFigure>{formatMoney(Math.abs(invoice.totalCents))}</MailFigure>
          <MailDetail>{invoice.summary}</MailDetail>
        </MailCard>
        <MailText>{text} The PDF is attached.</MailText>
        {isToPay && instructions && (
          <MailCard label="How to pay">
            {instructions.split("\n").map((line, index) => (
              <MailDetail key={index}>{line}</MailDetail>
            ))}
            <MailDetail>Please include {toPay.number} with your payment.</MailDetail>
          </MailCard>
        )}
        {isToPay && !instructions && !link?.takesCard && (
          <MailText>Reply to this email and we will tell you how to pay.</MailText>
        )}
        {link && (
          <MailButton href={link.url}>
            {isToPay && link.takesCard ? "Pay by card" : "See your invoices"}
          </MailButton>
        )}
      </MailLayout>
    ),
  };
}
