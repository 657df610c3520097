import { Opening } from "~/ui/site/my/pieces";

export function MyBilling() {
  return <Opening label="Billing" title="Your invoices" />;
}
