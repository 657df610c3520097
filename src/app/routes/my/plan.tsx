import { MyPlan } from "~/features/agreements/ui/my/my-plan";
import type { Route } from "./+types/plan";
import { orSignIn, privateMeta } from "./page";

export const meta = privateMeta("Your plan");

export function loader({ context, request }: Route.LoaderArgs) {
  return orSignIn(request, context.api.agreements.my.get());
}

export default function PlanRoute({ loaderData }: Route.ComponentProps) {
  return <MyPlan {...loaderData} />;
}
