import { redirect } from "react-router";
import { MyPlan } from "~/features/agreements/ui/my/my-plan";
import { myPagePath } from "~/features/clients/my-page/model";
import type { Route } from "./+types/plan";
import { orSignIn, privateMeta } from "./page";
import { useReturnToTop } from "./use-return-to-top";

export const meta = privateMeta("Your plan");

export async function loader({ context, request }: Route.LoaderArgs) {
  const { offer, agreement } = await orSignIn(request, context.api.agreements.my.get());
  // The client reads an offer on the overview, because the step after accepting it appears there.
  if (offer) throw redirect(myPagePath());
  return { agreement };
}

export default function PlanRoute({ loaderData }: Route.ComponentProps) {
  const { agreement } = loaderData;
  useReturnToTop(`${agreement?.endsOn} ${agreement?.nextPlan?.startsOn}`);
  return <MyPlan agreement={agreement} />;
}
