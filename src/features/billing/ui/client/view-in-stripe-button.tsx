import { useQuery } from "@tanstack/react-query";
import { ExternalLink } from "lucide-react";
import { orpc } from "~/platform/api/queries";
import { buttonClass } from "~/ui/button";

export function StripeLink({ url }: { url: string }) {
  return (
    <a href={url} target="_blank" rel="noreferrer" className={buttonClass()}>
      <ExternalLink /> View in Stripe
    </a>
  );
}

/** Only for a client who has paid, and whom Stripe knows. */
export function ViewInStripeButton({ clientId }: { clientId: string }) {
  const summary = useQuery(orpc.billing.getSummary.queryOptions({ input: { clientId } })).data;
  return summary?.customer && summary.lifetimeCents > 0 ? (
    <StripeLink url={summary.customer.url} />
  ) : null;
}
