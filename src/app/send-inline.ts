import { isRefusal } from "~/platform/api/client";
import { FILE_POLICY } from "./download";

/** The bytes that a Range header asks for, with `end` left out. Any other form of it is ignored. */
function rangeOf(request: Request, size: number) {
  const [, first, last] = /^bytes=(\d*)-(\d*)$/.exec(request.headers.get("range") ?? "") ?? [];
  if (first) return { start: Number(first), end: Math.min(last ? Number(last) + 1 : size, size) };
  return last ? { start: Math.max(0, size - Number(last)), end: size } : null;
}

function answerWith(request: Request, file: File): Response {
  const headers = new Headers({
    "accept-ranges": "bytes",
    "content-security-policy": FILE_POLICY,
    "cross-origin-resource-policy": "same-origin",
    "x-robots-tag": "noindex",
  });
  const range = rangeOf(request, file.size);
  if (range && range.start >= range.end) {
    headers.set("content-range", `bytes */${file.size}`);
    return new Response(null, { status: 416, headers });
  }
  const part = range ? file.slice(range.start, range.end) : file;
  if (range) headers.set("content-range", `bytes ${range.start}-${range.end - 1}/${file.size}`);
  headers.set("content-type", file.type);
  headers.set("content-length", String(part.size));
  return new Response(part, { status: range ? 206 : 200, headers });
}

/** Answers with a picture or a sound that a page holds. Safari plays only what it can get in ranges. */
export async function sendInline(request: Request, reading: Promise<File>): Promise<Response> {
  try {
    return answerWith(request, await reading);
  } catch (error) {
    if (!isRefusal(error)) throw error;
    return new Response(error.message, { status: error.status });
  }
}
