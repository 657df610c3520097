import { useQuery } from "@tanstack/react-query";
import { Download } from "lucide-react";
import { Link } from "react-router";
import { api } from "~/platform/api/client";
import { orpc } from "~/platform/api/queries";
import { buttonClass } from "~/ui/button";
import { DownloadLink } from "~/ui/download-link";
import { Notice } from "~/ui/notice";
import { Page } from "~/ui/page";
import { Columns } from "~/ui/panel";
import { LoadedRecord } from "~/ui/record-states";
import { BILLING_PATH, clientBillingPath, invoicePath, invoicePdfPath } from "../../model";
import { ActionButton, DialogButton } from "../ledger/action-button";
import { StateBadge } from "../ledger/state-badge";
import {
  CreditDialog,
  type InvoiceDetail,
  PaymentDialog,
  VoidCreditDialog,
  VoidDialog,
} from "./dialogs";
import { InvoiceHistory } from "./invoice-history";
import { InvoiceNotices } from "./invoice-notices";
import { InvoiceSheet } from "./invoice-sheet";
import { RefundDueButton, RefundOrderButton } from "./refund-buttons";

function Actions({ invoice }: { invoice: InvoiceDetail }) {
  const { id, clientId, order, stripeUrl, dueCents, refundDueCents } = invoice;
  const isOwn = invoice.kind === "invoice" && !invoice.stripeId && !invoice.voidedAt;
  const isReminder = invoice.state === "overdue" && !invoice.collection.isClearing;
  // A partial payment that was refunded does not prevent voiding.
  const isVoidable =
    invoice.paidCents === 0 || (dueCents > 0 && invoice.paidCents === invoice.refundedCents);
  const opens = (InvoiceDialog: typeof PaymentDialog) => (close: () => void) => (
    <InvoiceDialog invoice={invoice} onClose={close} />
  );
  return (
    <>
      <DialogButton
        variant="primary"
        isOffered={isOwn && dueCents > 0}
        dialog={opens(PaymentDialog)}
      >
        Record payment
      </DialogButton>
      {refundDueCents > 0 && <RefundDueButton id={id} cents={refundDueCents} />}
      {order && order.refundableCents > 0 && (
        <RefundOrderButton id={order.id} cents={order.refundableCents} />
      )}
      <DownloadLink href={invoicePdfPath(id)} className={buttonClass()}>
        <Download /> PDF
      </DownloadLink>
      {stripeUrl && (
        <a href={stripeUrl} target="_blank" rel="noreferrer" className={buttonClass()}>
          Stripe’s invoice
        </a>
      )}
      {clientId && (
        <ActionButton run={() => api.billing.resendInvoice({ id })} done="Email queued">
          {isReminder ? "Send reminder" : "Send again"}
        </ActionButton>
      )}
      <DialogButton
        isOffered={isOwn && !order && invoice.creditedCents < invoice.totalCents}
        dialog={opens(CreditDialog)}
      >
        Credit
      </DialogButton>
      <DialogButton isOffered={isOwn && isVoidable} dialog={opens(VoidDialog)}>
        Void
      </DialogButton>
      <DialogButton
        isOffered={invoice.kind === "credit_note" && !invoice.voidedAt}
        dialog={opens(VoidCreditDialog)}
      >
        Void
      </DialogButton>
    </>
  );
}

export function InvoicePage({ id }: { id: string }) {
  const query = useQuery(orpc.billing.getInvoice.queryOptions({ input: { id } }));
  return (
    <LoadedRecord
      query={query}
      kind="invoice"
      back={{ to: BILLING_PATH, label: "Back to Billing" }}
    >
      {(invoice) => (
        <Page
          key={invoice.id}
          title={invoice.number}
          actions={<Actions invoice={invoice} />}
          subtitle={
            <span className="flex flex-wrap items-center gap-2">
              {invoice.clientId ? (
                <Link
                  to={clientBillingPath(invoice.clientId)}
                  className="underline underline-offset-3"
                >
                  {invoice.clientName}
                </Link>
              ) : (
                "This client’s record was erased"
              )}
              <StateBadge state={invoice.state} />
            </span>
          }
        >
          <InvoiceNotices invoice={invoice} />
          {invoice.creditsId ? (
            <>
              <Notice tone="info">
                <Link to={invoicePath(invoice.creditsId)}>{invoice.summary}</Link>
              </Notice>
              <InvoiceSheet invoice={invoice} />
            </>
          ) : (
            <Columns aside={<InvoiceHistory invoice={invoice} />}>
              <InvoiceSheet invoice={invoice} />
            </Columns>
          )}
        </Page>
      )}
    </LoadedRecord>
  );
}
