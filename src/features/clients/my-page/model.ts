export const LINK_DAYS = 7;
export const SESSION_DAYS = 30;

/** The parts of her page that a link can lead to, each at `/my/<part>`. */
export const myPageParts = ["hours", "tasks", "handbook", "plan", "billing"] as const;
export type MyPagePart = (typeof myPageParts)[number];

export const MY_SIGN_IN_PATH = "/my/sign-in";
export const MY_SIGN_OUT_PATH = "/my/sign-out";

/** Anything but one of the parts leads to the front of her page. */
export function myPagePath(part?: string | null): string {
  return myPageParts.some((known) => known === part) ? `/my/${part}` : "/my";
}
