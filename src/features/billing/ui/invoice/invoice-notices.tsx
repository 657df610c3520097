import { formatMoney } from "~/platform/money";
import { LocalDate } from "~/ui/local-time";
import { Notice } from "~/ui/notice";
import type { InvoiceDetail } from "./dialogs";

/** What its figures do not say. */
export function InvoiceNotices({ invoice }: { invoice: InvoiceDetail }) {
  const { voidReason, problems, stripeId, dueCents } = invoice;
  return (
    <>
      {voidReason && <Notice tone="info">Void: {voidReason}</Notice>}
      {problems.map(({ id, kind, amountCents, openedAt }) => (
        <Notice key={id} tone="danger">
          Her payment of {formatMoney(amountCents)} {kind === "dispute" ? "was disputed" : "failed"}{" "}
          on <LocalDate at={openedAt} />.{" "}
          {kind === "dispute"
            ? "Answer it in Stripe before the deadline."
            : "She can pay it on her own page."}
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
