import { redirect } from "react-router";
import { myPagePath } from "~/features/clients/my-page/model";
import { SignIn } from "~/features/clients/ui/my/sign-in";
import type { Route } from "./+types/sign-in";
import { privateMeta } from "./page";

export const meta = privateMeta("Client sign-in");

export async function loader({ context, request }: Route.LoaderArgs) {
  const client = await context.api.my.get().catch(() => null);
  return client && redirect(myPagePath(new URL(request.url).searchParams.get("to")));
}

export default function SignInRoute() {
  return <SignIn />;
}
