import { ORPCError } from "@orpc/client";
import type { Role } from "~/platform/context.server";
import { isRefusalStatus } from "~/platform/errors";
import { isRole, signInPath, type SignInReason } from "../../model";

/** Tells this browser's other tabs that someone signed in or out. */
export const AUTH_CHANNEL = "alongside.auth";

function announce(reason: SignInReason | null) {
  const channel = new BroadcastChannel(AUTH_CHANNEL);
  channel.postMessage(reason);
  channel.close();
}

function post(path: string, body: object) {
  return fetch(`/api/auth/${path}`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(body),
  });
}

type SignInReply = {
  message?: string;
  fields?: Record<string, string>;
  user?: { role?: string };
  secondStep?: string;
};

/** Returns the user's role, or null if a code is still needed. An error's message is fit to show. */
export async function signIn(email: string, password: string): Promise<Role | null> {
  const reply = await post("sign-in/email", { email, password })
    .then((response) =>
      isRefusalStatus(response.status) ? (response.json() as Promise<SignInReply>) : null,
    )
    .catch(() => null);
  if (reply?.secondStep) return null;
  const role = reply?.user?.role;
  if (!isRole(role)) {
    throw new Error(Object.values(reply?.fields ?? {})[0] ?? reply?.message ?? "Failed to login");
  }
  announceSignIn();
  return role;
}

export const announceSignIn = () => announce(null);

/** Gives up a sign-in that is halfway. */
export async function abandonSignIn(): Promise<void> {
  await post("sign-out", {}).catch(() => null);
}

/** Leaves for the identity provider. A refusal is thrown as a procedure's would be. */
export async function goToProvider(path: "sign-in/social" | "link-social", body: object) {
  const response = await post(path, body);
  const { url, message, fields } = (await response.json()) as SignInReply & { url?: string };
  if (!url) throw new ORPCError("REFUSED", { status: response.status, message, data: { fields } });
  location.assign(url);
}

let isLeaving = false;

/** A full page load, so that nothing private stays in memory. Only the first reason is used. */
export function leavePortal(reason?: SignInReason): void {
  if (isLeaving) return;
  isLeaving = true;
  const next = reason === "logged-out" ? undefined : location.pathname + location.search;
  location.replace(signInPath({ reason, next }));
}

let signOutReason: SignInReason | undefined;

/** Why this tab is ending the session, while it is doing so. */
export const pendingSignOut = () => signOutReason;

/** Says whether the server has ended the session. */
export async function signOut(reason: "idle" | "logged-out"): Promise<boolean> {
  signOutReason = reason;
  const response = await post("sign-out", {}).catch(() => null);
  // An idle session ends on the server by itself, so the screen is cleared whatever the answer.
  if (!response?.ok && reason !== "idle") {
    signOutReason = undefined;
    return false;
  }
  announce(reason);
  leavePortal(reason);
  return true;
}
