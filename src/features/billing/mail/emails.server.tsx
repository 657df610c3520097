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
  /** The last try to pay it did not go through. */
  hasFailed: boolean;
  instructions: string | null;
  /** Left out for a bookkeeper, who has no page. */
  link?: { url: string; takesCard: boolean };
};

function wordsFor({ invoice, isReminder, hasFailed, agencyName }: Letter) {
  const { number, dueCents, refundDueCents } = invoice;
  const dueOn = formatCalendarDate(invoice.dueOn);
  const subject = `Invoice ${number} from ${agencyName}`;
  if (invoice.voidedAt) {
    return {
      subject: `Invoice ${number} is cancelled`,
      title: "Please disregard this invoice.",
      text: "It is void, and there is nothing to pay on it.",
    };
  }
  if (invoice.kind === "credit_note") {
    const text =
      "It reduces what you owe on that invoice. If you have paid it, the money comes back to you.";
    return {
      subject: `Credit note ${number} from ${agencyName}`,
      title: "Your credit note.",
      text,
    };
  }
  if (isReminder) {
    const text = `${formatMoney(dueCents)} was due on ${dueOn}. If it is on its way, thank you, and please ignore this.`;
    return {
      subject: `Reminder: invoice ${number} is overdue`,
      title: "This invoice is overdue.",
      text,
    };
  }
  if (dueCents > 0) {
    const byStripe = hasFailed
      ? "The payment from the card on file did not go through. Please pay it another way, or change the card."
      : "Stripe collects it from the card on file.";
    const text = invoice.stripeId ? byStripe : `${formatMoney(dueCents)} is due by ${dueOn}.`;
    return { subject, title: "Your invoice.", text };
  }
  const text = refundDueCents > 0 ? "We owe you a refund on it." : "There is nothing to pay on it.";
  return { subject: `${subject}: paid`, title: "Paid, with thanks.", text };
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
            <MailDetail>Please quote {invoice.number} with your payment.</MailDetail>
          </MailCard>
        )}
        {isToPay && !instructions && !link?.takesCard && (
          <MailText>Reply to this mail and we will tell you how to pay.</MailText>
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
