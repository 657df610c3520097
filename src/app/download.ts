import { Readable } from "node:stream";
import { ORPCError } from "@orpc/client";
import contentDisposition from "content-disposition";
import { type AppLoadContext, redirect } from "react-router";
import { signInPath } from "~/features/accounts/model";
import { fieldProblems } from "~/platform/api/client";
import { requireRole } from "./require-role";
import { orSignIn } from "./routes/my/page";

export type LoaderArgs = { request: Request; context: AppLoadContext };
type Audience = "admin" | "staff" | "client" | "anyone";

/** A file too large to hold in memory, which is sent as it is read. */
type StreamedFile = { name: string; type: string; pieces: AsyncIterable<string | Uint8Array> };
type Download = File | StreamedFile;

/** Nothing in a file can run, even if a browser were to open it as a page. */
export const FILE_POLICY = "default-src 'none'; frame-ancestors 'none'; sandbox";

/**
 * Answers a link to a file. Whoever is signed out is sent to the audience's sign-in page, and any
 * other refusal is answered in plain words with its own status.
 */
export async function sendDownload(
  { request, context }: LoaderArgs,
  audience: Audience,
  read: () => Download | Promise<Download>,
): Promise<Response> {
  const { actor, wasIdle } = context.visit;
  if (audience === "staff" && !actor) {
    return redirect(signInPath({ reason: wasIdle ? "idle" : undefined }));
  }
  if (audience === "admin") {
    requireRole("admin", request, context);
    // A HEAD request would record an export that nobody received, or leave a snapshot open.
    if (request.method !== "GET") {
      return new Response(null, { status: 405, headers: { allow: "GET" } });
    }
  }

  try {
    const reading = Promise.resolve(read());
    return asAttachment(await (audience === "client" ? orSignIn(request, reading) : reading));
  } catch (error) {
    if (!(error instanceof ORPCError)) throw error;
    const [problem] = Object.values(fieldProblems(error));
    const message = problem ? `We couldn’t create that file. ${problem}` : error.message;
    return new Response(message, { status: error.status });
  }
}

/** The browser saves this response, and never shows or runs it, whatever the file holds. */
function asAttachment(file: Download): Response {
  const body =
    "pieces" in file
      ? (Readable.toWeb(Readable.from(file.pieces, { objectMode: false })) as ReadableStream)
      : file;
  const fallback = file.name.replace(/[^ -~]/g, "_");
  return new Response(body, {
    headers: {
      "content-type": file.type,
      "content-disposition": contentDisposition(file.name, { fallback }),
      "content-security-policy": FILE_POLICY,
      "x-robots-tag": "noindex",
    },
  });
}

/** The address's query as a procedure's input. The procedure checks what it holds. */
export function queryOf({ request }: LoaderArgs): Record<string, string> {
  return Object.fromEntries(new URL(request.url).searchParams);
}
