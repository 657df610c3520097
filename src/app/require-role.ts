import { type AppLoadContext, redirect } from "react-router";
import { isInPortalOf, signInPath } from "~/features/accounts/model";
import type { Role } from "~/platform/context.server";

/** For a portal's loader: sends whoever lacks the role to the sign-in page, before any of it loads. */
export function requireRole(role: Role, request: Request, { visit, livePosition }: AppLoadContext) {
  if (isInPortalOf(visit.actor, role)) return { livePosition };
  const { pathname, search } = new URL(request.url);
  const signedOutReason = visit.wasIdle ? "idle" : undefined;
  throw redirect(
    signInPath({ reason: visit.actor ? "denied" : signedOutReason, next: pathname + search }),
  );
}
