import type { Readable } from "node:stream";
import { finished } from "node:stream/promises";

/**
 * A refusal can be ready while its request is still arriving. The adapter would then drop the
 * socket, which loses the reply, or the next request if the reply said keep-alive. So the whole
 * reply is sent at once, and ends only when the rest of the body has been thrown away. Node gives
 * any request five minutes to arrive, which bounds this too.
 */
export async function outlastUnreadBody(body: Readable, reply: Response): Promise<Response> {
  if (body.readableEnded) return reply;
  // A reader that gave up would pause the body again as soon as its buffer was full.
  body.removeAllListeners("data");
  // A caller who hangs up on reading the refusal is no failure of ours.
  const discarded = finished(body.resume()).catch(() => undefined);
  if (!reply.body) return discarded.then(() => reply);

  const bytes = new Uint8Array(await reply.arrayBuffer());
  const headers = new Headers(reply.headers);
  headers.delete("transfer-encoding");
  headers.set("content-length", String(bytes.length));
  const held = new ReadableStream<Uint8Array>({
    start: (stream) => stream.enqueue(bytes),
    pull: (stream) => discarded.then(() => stream.close()),
  });
  return new Response(held, { status: reply.status, headers });
}
