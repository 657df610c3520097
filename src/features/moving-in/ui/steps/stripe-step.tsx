import { useQuery } from "@tanstack/react-query";
import { href, Link } from "react-router";
import { errorMessage, isRefusal } from "~/platform/api/client";
import { orpc } from "~/platform/api/queries";
import { Button, buttonClass } from "~/ui/button";
import { Panel } from "~/ui/panel";
import { EmptyState, Loaded } from "~/ui/states";
import { stepPath } from "./steps";
import { StripeReview } from "./stripe-review";

function Customers() {
  // Each fetch reads every page of the agency's Stripe account, so only this step may ask for another.
  const query = useQuery(
    orpc.movingIn.reviewStripe.queryOptions({ staleTime: "static", gcTime: 0 }),
  );
  const readAgain = <Button onClick={() => void query.refetch()}>Refresh from Stripe</Button>;
  if (isRefusal(query.error)) {
    return (
      <Panel>
        <EmptyState title="We couldn’t load your Stripe customers" hint={errorMessage(query.error)}>
          {readAgain}
        </EmptyState>
      </Panel>
    );
  }
  return (
    <Loaded query={query} what="your Stripe customers">
      {(review) =>
        review.rows.length > 0 ? (
          <StripeReview review={review} isReading={query.isFetching} readAgain={query.refetch} />
        ) : (
          <Panel>
            <EmptyState
              title="Nothing to adopt"
              hint="No customer in Stripe has a subscription or an email that matches a client."
            >
              {readAgain}
            </EmptyState>
          </Panel>
        )
      }
    </Loaded>
  );
}

export function StripeStep() {
  const status = useQuery(orpc.billing.getStatus.queryOptions());
  return (
    <Loaded query={status} what="your Stripe connection">
      {({ isStripeConnected }) =>
        isStripeConnected ? (
          <Customers />
        ) : (
          <Panel>
            <EmptyState
              title="Stripe is not connected"
              hint="Connect the account that charges your clients today. If they all pay by invoice, skip this step."
            >
              <Link to={href("/admin/settings/payments")} className={buttonClass("primary")}>
                Connect Stripe
              </Link>
              <Link to={stepPath("summary")} className={buttonClass()}>
                Skip to the summary
              </Link>
            </EmptyState>
          </Panel>
        )
      }
    </Loaded>
  );
}
