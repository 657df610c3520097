import { redirect } from "react-router";
import { MY_SIGN_IN_PATH } from "~/features/clients/my-page/model";
import { errorCode } from "~/platform/api/client";
import { pageTitle } from "../../page-title";

export function privateMeta(title: string) {
  return ({ matches }: { matches: Parameters<typeof pageTitle>[1] }) => [
    pageTitle(title, matches),
    { name: "robots", content: "noindex" },
  ];
}

/** For a loader: without a session she is sent to sign in, and then back to this part of her page. */
export async function orSignIn<Data>(request: Request, loading: Promise<Data>): Promise<Data> {
  try {
    return await loading;
  } catch (error) {
    if (errorCode(error) !== "UNAUTHORIZED") throw error;
    const [, part] = /^\/my\/(\w+)/.exec(new URL(request.url).pathname) ?? [];
    throw redirect(part ? `${MY_SIGN_IN_PATH}?to=${part}` : MY_SIGN_IN_PATH);
  }
}
