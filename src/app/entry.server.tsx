import { text } from "node:stream/consumers";
import { prerenderToNodeStream } from "react-dom/static";
import {
  type AppLoadContext,
  type EntryContext,
  type HandleErrorFunction,
  isRouteErrorResponse,
  ServerRouter,
} from "react-router";
import { NonceContext } from "./nonce";

// Pages are small and wait on nothing after their loaders, so each is sent whole.
export default async function handleRequest(
  request: Request,
  status: number,
  headers: Headers,
  routerContext: EntryContext,
  { nonce }: AppLoadContext,
) {
  const { prelude } = await prerenderToNodeStream(
    <NonceContext value={nonce}>
      <ServerRouter context={routerContext} url={request.url} nonce={nonce} />
    </NonceContext>,
    // Or React would send a large boundary apart, with a script to put it in place.
    { progressiveChunkSize: Number.POSITIVE_INFINITY },
  );
  headers.set("content-type", "text/html; charset=utf-8");
  return new Response(await text(prelude), { status, headers });
}

export const handleError: HandleErrorFunction = (error, { request, context }) => {
  if (!request.signal.aborted && !isRouteErrorResponse(error)) {
    (context as AppLoadContext).logError(error);
  }
};
