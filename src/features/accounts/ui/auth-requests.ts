import type { Role } from "~/platform/context.server";
import { isRole, signInPath, type SignInReason } from "../model";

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

type SignInReply = { message?: string; fields?: Record<string, string>; user?: { role?: string } };

/** Gives her role, or throws an error whose message is for her to read. */
export async function signIn(email: string, password: string): Promise<Role> {
  const reply = await post("sign-in/email", { email, password })
    .then((response) => (response.status < 500 ? (response.json() as Promise<SignInReply>) : null))
    .catch(() => null);
  const role = reply?.user?.role;
  if (!isRole(role)) {
    throw new Error(Object.values(reply?.fields ?? {})[0] ?? reply?.message ?? "Failed to login");
  }
  announce(null);
  return role;
}

let isLeaving = false;

/** A full page load, so that nothing private stays in memory. The first reason given stands. */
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
