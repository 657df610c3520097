import { useEffect } from "react";
import { data, useRevalidator } from "react-router";
import { OutcomePage } from "~/features/billing/ui/checkout/outcome-page";
import { SECOND_MS } from "~/platform/time/durations";
import { unlistedMeta } from "../page";
import type { Route } from "./+types/success";

export const meta: Route.MetaFunction = ({ matches }) => unlistedMeta("Your order", matches);

export async function loader({ context, request }: Route.LoaderArgs) {
  const id = new URL(request.url).searchParams.get("order")?.slice(0, 100) ?? "";
  const outcome = await context.api.billing.getOutcome({ id });
  return data({ outcome }, { status: outcome || !id ? 200 : 404 });
}

export default function CheckoutSuccessRoute({ loaderData: { outcome } }: Route.ComponentProps) {
  const { revalidate } = useRevalidator();
  const isProcessing = outcome?.state === "processing";
  useEffect(() => {
    if (!isProcessing) return;
    const timer = setInterval(() => document.hidden || void revalidate(), 30 * SECOND_MS);
    return () => clearInterval(timer);
  }, [isProcessing, revalidate]);
  return <OutcomePage outcome={outcome} />;
}
