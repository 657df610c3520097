import { MyHandbook } from "~/features/workspace/ui/my/my-handbook";
import type { Route } from "./+types/handbook";
import { orSignIn, privateMeta } from "./page";

export const meta = privateMeta("Your handbook");

export function loader({ context, request }: Route.LoaderArgs) {
  return orSignIn(request, context.api.my.handbook.get());
}

export default function HandbookRoute({ loaderData }: Route.ComponentProps) {
  return <MyHandbook {...loaderData} />;
}
