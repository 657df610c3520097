import { createWriteStream, openAsBlob } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { Busboy } from "@fastify/busboy";
import { createMiddleware } from "hono/factory";
import { isStorageFull, requireRoomForUploads } from "~/platform/disk/full.server";
import { DomainError } from "~/platform/errors";
import type { HttpEnv } from "./env.server";

const MOST_PARTS = 20;

type Limit = { maxSize: number; onError: () => never };

async function* bodyWithin(request: Request, { maxSize, onError }: Limit) {
  let size = 0;
  // Canceling the body would close the socket before the sender could read a refusal.
  for await (const bytes of request.body?.values({ preventCancel: true }) ?? []) {
    size += bytes.length;
    if (size > maxSize) onError();
    yield bytes;
  }
}

/** A browser escapes quotes and line breaks in a file's name, and the parser leaves them so. */
const asNamed = (name = "") => name.replace(/%(22|0D|0A)/g, decodeURIComponent);

async function readForm(request: Request, folder: string, limit: Limit): Promise<FormData> {
  const form = new FormData();
  const savings: Promise<void>[] = [];
  const headers = { "content-type": request.headers.get("content-type") ?? "" };
  const parser = new Busboy({ headers, limits: { parts: MOST_PARTS } });

  parser.on("field", (field, text) => form.append(field, text));
  parser.on("file", (field, bytes, name, _encoding, type) => {
    const path = join(folder, String(savings.length));
    const save = async () => {
      await pipeline(bytes, createWriteStream(path));
      form.append(field, new File([await openAsBlob(path)], asNamed(name), { type }));
    };
    const saving = save();
    saving.catch((error: unknown) => parser.destroy(error as Error));
    // A sender who hangs up would otherwise leave this file open for good.
    parser.once("error", (error) => bytes.destroy(error as Error));
    savings.push(saving);
  });
  await pipeline(bodyWithin(request, limit), parser);
  await Promise.all(savings);
  return form;
}

/**
 * Sets uploaded files aside on disk for as long as the request lasts. Node's own reader would hold
 * several copies of each in memory.
 */
export const spoolUploads = (limit: Limit) =>
  createMiddleware<HttpEnv>(async (c, next) => {
    if (Number(c.req.header("content-length")) > limit.maxSize) limit.onError();
    requireRoomForUploads(c.var.ctx);
    const folder = await mkdtemp(join(tmpdir(), "alongside-upload-"));
    try {
      const form = await readForm(c.req.raw, folder, limit).catch((error: unknown) => {
        if (error instanceof DomainError || isStorageFull(error)) throw error;
        throw new DomainError("BAD_REQUEST", "The upload did not arrive whole. Please try again.");
      });
      Object.defineProperty(c.req.raw, "formData", { value: () => Promise.resolve(form) });
      await next();
    } finally {
      await rm(folder, { recursive: true, force: true });
    }
  });
