import { href } from "react-router";
import type { Role } from "~/platform/context.server";
import { DAY_MS, HOUR_MS, MINUTE_MS } from "~/platform/time/durations";

export const IDLE_LIMIT_MS = 30 * MINUTE_MS;
export const IDLE_WARNING_MS = 25 * MINUTE_MS;
/** However busy a session is, it ends after this. */
export const SESSION_LIFE_MS = 7 * DAY_MS;

export const INVITATION_LIFE_MS = 7 * DAY_MS;
export const RECOVERY_LIFE_MS = HOUR_MS;

export const PASSWORD_MIN_LENGTH = 10;
export const PASSWORD_MAX_LENGTH = 128;

export function isRole(role: unknown): role is Role {
  return role === "admin" || role === "va";
}

export const isInPortalOf = (person: { role: Role } | null, role: Role) => person?.role === role;

export const homeOf: Record<Role, string> = {
  admin: href("/admin/dashboard"),
  va: href("/va/dashboard"),
};
export const accountPathOf: Record<Role, string> = {
  admin: href("/admin/account"),
  va: href("/va/account"),
};
export const roleLabels: Record<Role, string> = { admin: "Admin", va: "Assistant" };

/** Where to go after signing in: the page the user asked for, if it is in their own portal. */
export function landingFor(role: Role, wanted: string | null): string {
  const ownPages = role === "admin" ? /^\/admin(\/|-bookings\b)/ : /^\/va\//;
  // No dot segments, which could climb out to "//", and nothing that a header cannot hold.
  const isPlain = (path: string) => /^[\w/-]+(\?[!-~]*)?$/.test(path);
  return wanted && ownPages.test(wanted) && isPlain(wanted) ? wanted : homeOf[role];
}

/** Why someone was sent to the sign-in page, as its address carries it. */
export const signInReasons = {
  idle: "Session expired due to inactivity",
  denied: "Access denied. Insufficient privileges.",
  unchecked: "Error checking permissions.",
  "logged-out": "Logged out successfully",
  "password-changed": "Your password has been changed. Sign in with the new one.",
  "email-changed": "Your email address has been changed. Sign in with the new one.",
} as const;
export type SignInReason = keyof typeof signInReasons;

export function signInPath({ reason, next }: { reason?: SignInReason; next?: string }): string {
  const query = new URLSearchParams({ ...(reason && { reason }), ...(next && { next }) });
  return `${href("/admin-auth")}?${query.toString()}`.replace(/\?$/, "");
}
