import { onTestFinished } from "vitest";

type Caller = { fetch: (path: string) => Promise<Response> };
type Sent = Record<string, string>;

/** Opens /api/live, with `rest` added to its path, and reads its first event. */
export async function openStream(caller: Caller, rest = "") {
  const { body, status } = await caller.fetch(`/api/live${rest}`);
  if (!body || status !== 200) throw new Error(`The live stream gave ${status}.`);
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  onTestFinished(() => reader.cancel());

  async function next(): Promise<Sent | undefined> {
    const lines = (await reader.read()).value?.trim().split("\n");
    return lines && (Object.fromEntries(lines.map((line) => line.split(": "))) as Sent);
  }
  return { ready: await next(), next };
}
