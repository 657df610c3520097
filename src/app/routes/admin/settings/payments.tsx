import { InvoiceSettings } from "~/features/billing/ui/settings/invoice-settings";
import { StripeSettings } from "~/features/billing/ui/settings/stripe-settings";

export default function PaymentSettingsRoute() {
  return (
    <div className="grid grid-cols-1 items-start gap-4 xl:grid-cols-2">
      <InvoiceSettings />
      <StripeSettings />
    </div>
  );
}
