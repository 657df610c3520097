import { useEffect } from "react";
import { CheckoutPage } from "~/features/billing/ui/checkout/checkout-page";
import { captureAttribution, readAttribution } from "~/features/site/attribution";
import { checkoutPath, checkoutSlugs } from "~/features/site/pages";
import { fixedPageData, pageMeta } from "../page";
import type { Route } from "./+types/checkout";

export const meta: Route.MetaFunction = pageMeta;

export async function loader({ context, request }: Route.LoaderArgs) {
  const path = decodeURI(new URL(request.url).pathname).toLowerCase();
  const slug = checkoutSlugs.find((one) => path.startsWith(checkoutPath(one))) ?? "starter";
  const checkout = await context.api.billing.getCheckoutPage({ slug });
  const { name, summary } = checkout.offer;
  const listing = { pageTitle: `${name}: checkout`, description: summary };
  return { ...fixedPageData(context, checkoutPath(slug), listing), checkout };
}

export default function CheckoutRoute({ loaderData }: Route.ComponentProps) {
  useEffect(() => void captureAttribution(), []);
  return <CheckoutPage {...loaderData.checkout} readAttribution={readAttribution} />;
}
