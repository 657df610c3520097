import { layout, route } from "@react-router/dev/routes";
import { checkoutSlugs } from "../../../features/site/pages";
import type { AreaRoutes } from "../area";

export const billingRoutes: AreaRoutes = {
  standalone: [
    layout("routes/billing/checkout-layout.tsx", [
      route("checkout/success", "routes/billing/checkout-success.tsx"),
      ...checkoutSlugs.map((slug) =>
        route(`checkout/${slug}`, "routes/billing/checkout.tsx", { id: `checkout-${slug}` }),
      ),
    ]),
    route("admin/billing/export/:of", "routes/billing/export.ts"),
    route("admin/billing/:id/pdf", "routes/billing/invoice-pdf.ts"),
    route("my/billing/invoices/:id", "routes/billing/my-invoice-pdf.ts"),
  ],
  admin: [
    route("admin/billing", "routes/billing/billing.tsx"),
    route("admin/billing/:id", "routes/billing/invoice.tsx"),
  ],
  settings: [route("payments", "routes/billing/settings-payments.tsx")],
};
