import { MyColleagues } from "~/features/workspace/ui/colleagues/my-colleagues";
import type { Route } from "./+types/colleagues";
import { orSignIn, privateMeta } from "./page";

export const meta = privateMeta("Your colleagues");

export function loader({ context, request }: Route.LoaderArgs) {
  return orSignIn(request, context.api.my.colleagues.list());
}

export default function ColleaguesRoute({ loaderData }: Route.ComponentProps) {
  return <MyColleagues {...loaderData} />;
}
