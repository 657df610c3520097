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
import type { Invoice } from "../ledger/invoices.server";

type Letter = {
  agencyName: string;
  invoice: Invoice;
  isReminder: boolean;
  /** Whether the last payment attempt failed. */
  hasFailed: boolean;
  instructions: string | null;
  /** Omitted for a bookkeeper, who has no access to the client portal. */
  link?: { url: string; takesCard: boolean };
};

function wordsFor({ invoice, isReminder, hasFailed, agencyName }: Letter) {
  const { number, dueCents, refundDueCents } = invoice;
  const dueOn = formatCalendarDate(invoice.dueOn);
  const subject = `Invoice ${number} from ${agencyName}`;
  if (invoice.voidedAt) {
    return {
      subject: `Invoice ${number} is canceled`,
      title: "Please disregard this invoice.",
      text: "It has been voided, so you do not need to pay it.",
    };
  }
  if (invoice.kind === "credit_note") {
    const text =
      "This credit reduces what you owe on the original invoice. If you have already paid, we will refund the difference.";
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
    const byStripe = hasFailed
      ? "We could not charge your card on file. Please update your card or pay another way."
      : "Your card on file will be charged automatically.";
    const text = invoice.stripeId ? byStripe : `${formatMoney(dueCents)} is due by ${dueOn}.`;
    return { subject, title: "Your invoice.", text };
  }
  const text =
    refundDueCents > 0 ? "We owe you a refund on this invoice." : "Nothing is due on this invoice.";
  return { subject: `${subject}: paid`, title: "This invoice is paid. Thank you.", text };
}

export function invoiceMail(letter: Letter): Pick<Mail, "subject" | "body"> {
  const { agencyName, invoice, instructions, link } = letter;
  const { subject, title, text } = wordsFor(letter);
  const isToPay = invoice.dueCents > 0 && !invoice.stripeId;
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
            <MailDetail>Please include {invoice.number} with your payment.</MailDetail>
          </MailCard>
        )}
        {isToPay && !instructions && !link?.takesCard && (
          <MailText>Reply to this email and we will tell you how to pay.</MailText>
        )}
        {link && (
          <MailButton href={link.url}>
            {link.takesCard ? "Pay by card" : "See your invoices"}
          </MailButton>
        )}
      </MailLayout>
    ),
  };
}
