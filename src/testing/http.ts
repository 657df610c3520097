import type { IncomingMessage } from "node:http";
import { createORPCClient } from "@orpc/client";
import { RPCLink } from "@orpc/client/fetch";
import type { createApp } from "~/server/http/app.server";
import type { Api } from "~/server/router.server";

const ORIGIN = "http://localhost:3000";

/** Any call can be given an Idempotency-Key, as in `api.pay.startRun(input, { context: { key } })`. */
export type KeyOption = { key?: string };

type Caller = {
  fetch: (path: string, init?: RequestInit) => Promise<Response>;
  /** Sends JSON, and gives the status beside the parsed reply. */
  json: (
    method: string,
    path: string,
    body?: unknown,
  ) => Promise<{ status: number; body: unknown }>;
  /** The procedures over /rpc, as the portal calls them. */
  rpc: Api;
  signIn: (email: string, password: string) => Promise<Caller>;
};

/** Calls the whole HTTP app as one browser would, keeping its cookies. */
export function httpCaller(app: ReturnType<typeof createApp>, address = "192.0.2.1"): Caller {
  const cookies = new Map<string, string>();
  const incoming = { socket: { remoteAddress: address } } as unknown as IncomingMessage;

  async function send(request: Request) {
    if (cookies.size > 0) request.headers.set("cookie", [...cookies.values()].join("; "));
    const response = await app.fetch(request, { incoming });
    for (const header of response.headers.getSetCookie()) {
      const [pair = ""] = header.split(";");
      cookies.set(pair.split("=")[0] ?? "", pair);
    }
    return response;
  }

  const caller: Caller = {
    fetch: (path, init) => send(new Request(ORIGIN + path, init)),
    async json(method, path, body) {
      const response = await caller.fetch(path, {
        method,
        headers: { "content-type": "application/json" },
        body: body === undefined ? undefined : JSON.stringify(body),
      });
      return { status: response.status, body: (await response.json()) as unknown };
    },
    rpc: createORPCClient(
      new RPCLink<KeyOption>({
        url: `${ORIGIN}/rpc`,
        fetch: send,
        headers: ({ context }) => ({ "idempotency-key": context.key }),
      }),
    ),
    async signIn(email, password) {
      const { status } = await caller.json("POST", "/api/auth/sign-in/email", { email, password });
      if (status !== 200) throw new Error(`Signing in as ${email} gave ${status}.`);
      return caller;
    },
  };
  return caller;
}
