import { InvoicePage } from "~/features/billing/ui/invoice/invoice-page";
import type { Route } from "./+types/invoice";

export default function InvoiceRoute({ params: { id } }: Route.ComponentProps) {
  return <InvoicePage key={id} id={id} />;
}
