import type { Job } from "~/platform/jobs/queue.server";
import { MAIL_INVOICES_JOB } from "./ledger/invoices.server";
import { mailInvoices, remindOfOverdue } from "./mail/mail-invoices.server";
import { billAgreements } from "./monthly/bill-agreements.server";
import { alertOwnerToOverage } from "./monthly/overage.server";
import { withStripe } from "./stripe/client.server";
import { BILL_JOB } from "./stripe/mirror-checkout.server";
import { reconcile } from "./stripe/reconcile.server";
import { sweepCheckouts, sweepItems, sweepSubscriptions } from "./stripe/sweeps.server";

export const billingJobs: Job[] = [
  {
    name: BILL_JOB,
    schedule: "*/5 * * * *",
    async run(ctx) {
      const connected = await withStripe(ctx);
      // Stripe hears of a pause or an end first, since that decides who bills the month.
      if (connected) await sweepCheckouts(connected);
      if (connected) await sweepSubscriptions(connected);
      await billAgreements(ctx);
      if (connected) await sweepItems(connected);
    },
  },
  { name: MAIL_INVOICES_JOB, schedule: "*/15 * * * *", run: mailInvoices },
  {
    name: "chase-invoices",
    schedule: "20 * * * *",
    async run(ctx) {
      await remindOfOverdue(ctx);
      await alertOwnerToOverage(ctx);
    },
  },
  {
    name: "reconcile-stripe",
    schedule: "40 15 * * *",
    async run(ctx) {
      const connected = await withStripe(ctx);
      if (connected) await reconcile(connected);
    },
  },
];
