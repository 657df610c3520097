import { BillingPage } from "~/features/billing/ui/overview/billing-page";

export default function BillingRoute() {
  return <BillingPage />;
}
