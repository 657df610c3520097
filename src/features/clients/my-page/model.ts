export const LINK_DAYS = 7;
export const SESSION_DAYS = 30;

/** The parts of her page that a link can lead to, each at `/my/<part>`. */
export const myPageParts = ["hours", "tasks", "handbook", "plan", "billing"] as const;
export type MyPagePart = (typeof myPageParts)[number];
