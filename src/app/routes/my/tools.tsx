import { MyTools } from "~/features/tool-access/ui/my/my-tools";
import type { Route } from "./+types/tools";
import { orSignIn, privateMeta } from "./page";

export const meta = privateMeta("Your tools");

export function loader({ context, request }: Route.LoaderArgs) {
  return orSignIn(request, context.api.toolAccess.my.list());
}

export default function ToolsRoute({ loaderData }: Route.ComponentProps) {
  return <MyTools {...loaderData} />;
}
