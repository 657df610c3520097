import { redirect } from "react-router";
import { myPagePath } from "~/features/clients/my-page/model";
import { OpenLink, SpentLink } from "~/features/clients/ui/my/sign-in";
import { orNull } from "../../or-null";
import type { Route } from "./+types/link";
import { privateMeta } from "./page";

export const meta = privateMeta("Client sign-in");

export async function loader({ context, params, request }: Route.LoaderArgs) {
  const state = await orNull(context.api.my.checkLink(params));
  if (state === "not_needed")
    throw redirect(myPagePath(new URL(request.url).searchParams.get("to")));
  return { isOpen: state === "open" };
}

export default function LinkRoute({ loaderData }: Route.ComponentProps) {
  return loaderData.isOpen ? <OpenLink /> : <SpentLink />;
}
