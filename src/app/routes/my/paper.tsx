import { MyPaper } from "~/features/papers/ui/my/my-paper";
import { orNull } from "../../or-null";
import type { Route } from "./+types/paper";
import { orSignIn, privateMeta } from "./page";
import { useReturnToTop } from "./use-return-to-top";

export const meta = privateMeta("Your paper");

export async function loader({ context, request, params }: Route.LoaderArgs) {
  return { paper: await orSignIn(request, orNull(context.api.papers.my.get(params))) };
}

export default function PaperRoute({ loaderData: { paper } }: Route.ComponentProps) {
  useReturnToTop(paper?.state ?? "");
  return <MyPaper paper={paper} />;
}
