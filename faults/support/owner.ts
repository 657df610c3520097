import assert from "node:assert/strict";
import { createORPCClient } from "@orpc/client";
import { RPCLink } from "@orpc/client/fetch";
import type { Api } from "~/server/router.server";
import { type Environment, succeeds } from "./alongside";
import { postJson } from "./bookings";

const [email, password] = ["maren@example.com", "a long trial password"];

export async function createOwner(env: Environment): Promise<void> {
  const args = ["create-admin", "--email", email, "--name", "Maren Holt", "--password-stdin"];
  await succeeds(args, env, password);
}

/** Gives the cookie of the owner, or of someone who has the same password. */
export async function signIn(url: string, as = email): Promise<string> {
  const response = await postJson(`${url}/api/auth/sign-in/email`, { email: as, password });
  assert.equal(response.status, 200, await response.text());
  return response.headers
    .getSetCookie()
    .map((header) => header.split(";")[0])
    .join("; ");
}

export function portal(url: string, cookie: string, headers: Record<string, string> = {}): Api {
  return createORPCClient(new RPCLink({ url: `${url}/rpc`, headers: { cookie, ...headers } }));
}

/** Listens as her browser does, and counts the times that her bell is rung. */
export async function watchBell(url: string, cookie: string) {
  const { status, body } = await fetch(`${url}/api/live`, { headers: { cookie } });
  assert(status === 200 && body);
  let heard = "";
  const ears = new WritableStream<string>({ write: (text) => void (heard += text) });
  let isOpen = true;
  void body
    .pipeThrough(new TextDecoderStream())
    .pipeTo(ears)
    .catch(() => undefined)
    .then(() => (isOpen = false));
  // One event names every topic that an operation changed.
  const rings = () => heard.match(/^data: .*\bnotifications\b/gm)?.length ?? 0;
  return { rings, isOpen: () => isOpen };
}

/** Opens every hour of the coming months, and gives free times that do not overlap. */
export async function openDiary(api: Api): Promise<Date[]> {
  await api.booking.availability.setMine({
    timeZone: "UTC",
    weekly: [1, 2, 3, 4, 5, 6, 7].map((day) => ({ day, from: "00:00", to: "24:00" })),
    noticeHours: 0,
    bufferMinutes: 0,
    horizonDays: 365,
  });
  const inDays = (days: number) => new Date(Date.now() + days * 86_400_000).toISOString();
  const times: Date[] = [];
  let freeFrom = new Date(0);
  for (const day of [3, 63, 123, 183]) {
    const window = { from: inDays(day), to: inDays(day + 60) };
    for (const { start, end } of (await api.booking.availability.listSlots(window)).slots) {
      if (start < freeFrom) continue;
      times.push(start);
      freeFrom = end;
    }
  }
  return times;
}
