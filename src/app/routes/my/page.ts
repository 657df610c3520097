import { href, redirect } from "react-router";
import { asMyPagePart, MY_SIGN_IN_PATH } from "~/features/clients/my-page/model";
import { errorCode } from "~/platform/api/client";
import { pageTitle } from "../../page-title";

export function privateMeta(title: string) {
  return ({ matches }: { matches: Parameters<typeof pageTitle>[1] }) => [
    pageTitle(title, matches),
    { name: "robots", content: "noindex" },
  ];
}

/**
 * For a loader. Without a session the visitor is sent to sign in, and then back to this page. A
 * colleague who asks for what only the client may see is sent to the overview.
 */
export async function orSignIn<Data>(request: Request, loading: Promise<Data>): Promise<Data> {
  try {
    return await loading;
  } catch (error) {
    if (errorCode(error) === "FORBIDDEN") throw redirect(href("/my"));
    if (errorCode(error) !== "UNAUTHORIZED") throw error;
    const part = asMyPagePart(/^\/my\/([\w/-]*\w)/.exec(new URL(request.url).pathname)?.[1]);
    throw redirect(part ? `${MY_SIGN_IN_PATH}?to=${part}` : MY_SIGN_IN_PATH);
  }
}
