import { createORPCClient, ORPCError } from "@orpc/client";
import { RPCLink } from "@orpc/client/fetch";
import type { Api } from "~/server/router.server";
import type { FieldProblems } from "../errors";

/** The browser's way to the server. A loader uses `context.api` instead. */
export const api: Api = createORPCClient(new RPCLink({ url: () => `${location.origin}/rpc` }));

/** What a procedure answers, as in `Output<typeof api.clients.get>`. */
export type Output<Procedure extends (input: never) => unknown> = Awaited<ReturnType<Procedure>>;

export function errorCode(error: unknown): string | null {
  return error instanceof ORPCError ? String(error.code) : null;
}

/** Whether the server understood and said no, so that asking again would be pointless. */
export function isRefusal(error: unknown): error is ORPCError<string, unknown> {
  return error instanceof ORPCError && error.status < 500;
}

export function fieldProblems(error: unknown): FieldProblems {
  const data = isRefusal(error)
    ? (error.data as { fields?: FieldProblems } | undefined)
    : undefined;
  return data?.fields ?? {};
}

/** The server's own words for a refusal, and the fallback for anything else. */
export function errorMessage(
  error: unknown,
  fallback = "We couldn’t reach the server. Check your connection and try again.",
): string {
  return isRefusal(error) ? error.message : fallback;
}
