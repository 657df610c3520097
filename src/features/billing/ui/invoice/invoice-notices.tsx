import { formatMoney } from "~/platform/money";
import { LocalDate } from "~/ui/local-time";
import { Notice } from "~/ui/notice";
import type { InvoiceDetail } from "./dialogs";

/** Explains what an invoice's figures do not show, such as a failed payment. */
export function InvoiceNotices({ invoice }: { invoice: InvoiceDetail }) {
  const { voidReason, problems, stripeId, dueCents } = invoice;
  return (
    <>
      {voidReason && <Notice tone="info">Void: {voidReason}</Notice>}
      {problems.map(({ id, kind, amountCents, openedAt }) => (
        <Notice key={id} tone="danger">
          A payment of {formatMoney(amountCents)} {kind === "dispute" ? "was disputed" : "failed"}{" "}
          on <LocalDate at={openedAt} />.{" "}
          {kind === "dispute"
            ? "Respond in Stripe before the deadline."
            : "The client can pay this invoice in the client portal."}
        </Notice>
      ))}
      {stripeId && dueCents > 0 && (
        <Notice tone="info">
          Stripe issued this invoice and collects it. Void or credit it there, and the change will
          show here.
        </Notice>
      )}
    </>
  );
}
