import { href } from "react-router";

export const LINK_DAYS = 7;
export const SESSION_DAYS = 30;

/** The parts of the client portal that a link can lead to, each at `/my/<part>`. */
export const myPageParts = [
  "hours",
  "tasks",
  "handbook",
  "tools",
  "plan",
  "billing",
  "papers",
] as const;
export type MyPagePart = (typeof myPageParts)[number];

export const MY_SIGN_IN_PATH = href("/my/sign-in");
export const MY_SIGN_OUT_PATH = `${href("/my")}/sign-out`;

/** Anything but one of the parts leads to the front page. */
export function myPagePath(part?: string | null): string {
  const known = myPageParts.find((one) => one === part);
  return known ? href(`/my/${known}`) : href("/my");
}
