import { MyPapers } from "~/features/papers/ui/my/my-papers";
import type { Route } from "./+types/papers";
import { orSignIn, privateMeta } from "./page";

export const meta = privateMeta("Your papers");

export async function loader({ context, request }: Route.LoaderArgs) {
  return { papers: await orSignIn(request, context.api.papers.my.list()) };
}

export default function PapersRoute({ loaderData }: Route.ComponentProps) {
  return <MyPapers papers={loaderData.papers} />;
}
