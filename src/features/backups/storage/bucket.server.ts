import { createHash } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { S3mini, S3ServiceError } from "s3mini";
import {
  guardedRequest,
  isPublicAddress,
  type MayConnect,
  PrivateAddressError,
} from "~/platform/guarded-request.server";
import { MINUTE_MS, SECOND_MS } from "~/platform/time/durations";
import { bucketUrlOf } from "../model";

const LARGEST_ANSWER_BYTES = 100_000;

export type Storage = {
  endpoint: string;
  region: string;
  bucket: string;
  accessKeyId: string;
  secretAccessKey: string;
  mayBePrivate: boolean;
};

/** Its message is written for the owner. */
export class StorageProblem extends Error {}

type Patience = { timeLimitMs: number; retryAfterMs: number[]; stopping?: AbortSignal };
export const WHILE_SOMEONE_WAITS: Patience = { timeLimitMs: 15 * SECOND_MS, retryAfterMs: [] };
export const UNATTENDED: Patience = { timeLimitMs: 5 * MINUTE_MS, retryAfterMs: [500, 2000, 8000] };

async function exchange(
  url: string,
  init: RequestInit,
  mayConnect: MayConnect,
  signal: AbortSignal,
) {
  const { method, headers, body } = init;
  const answer = await guardedRequest(new URL(url), {
    mayConnect,
    method,
    headers: headers as Record<string, string>,
    body: body as string | Uint8Array,
    signal,
  });
  let bytes = Buffer.alloc(0);
  for await (const piece of answer as AsyncIterable<Buffer>) {
    bytes = Buffer.concat([bytes, piece]);
    if (bytes.length > LARGEST_ANSWER_BYTES) break;
  }
  // rclone shortens this element's name, and s3mini knows only Amazon's.
  const text = bytes.toString().replace(/<\/?InitiateMultipartUpload\b/g, "$&Result");
  return new Response(text || null, {
    status: answer.statusCode,
    // s3mini reads the reason for a refusal only under exactly this type.
    headers: { "content-type": "application/xml", etag: answer.headers.etag ?? "" },
  });
}

function guardedFetch(mayConnect: MayConnect, { timeLimitMs, stopping }: Patience): typeof fetch {
  return (url, init = {}) => {
    // Node may collect an `AbortSignal.timeout` that only `any` refers to, and then it never fires.
    const late = new AbortController();
    const timer = setTimeout(() => late.abort(), timeLimitMs);
    const signal = stopping ? AbortSignal.any([late.signal, stopping]) : late.signal;
    return exchange(url as string, init, mayConnect, signal).finally(() => clearTimeout(timer));
  };
}

const reasons: Record<string, string> = {
  InvalidAccessKeyId: "The storage service does not know this access key ID.",
  SignatureDoesNotMatch: "The storage service did not accept the secret access key.",
  NoSuchBucket: "The storage service has no bucket of this name. Create it there first.",
  AuthorizationHeaderMalformed: "The bucket is in another region.",
  PermanentRedirect: "The bucket is at another endpoint. Use the one for its region.",
  RequestTimeTooSkewed: "This server’s clock is wrong, so the storage service refuses it.",
  AccessDenied: "This access key is not allowed to write and delete files in the bucket.",
};

/** Nothing that the other side wrote is repeated, except a short code. */
function explain(error: unknown): string {
  if (error instanceof PrivateAddressError) return error.message;
  if (error instanceof S3ServiceError) {
    const code = /^(?!Unknown)[A-Z][A-Za-z]{2,40}$/.exec(error.serviceCode ?? "")?.[0] ?? "";
    const answer = `${error.status} ${code}`.trim();
    return reasons[code] ?? `The storage service answered with error ${answer}.`;
  }
  const { code } = error as NodeJS.ErrnoException;
  if (code === "ABORT_ERR") return "The storage service took too long to respond.";
  return code
    ? `We couldn’t reach the storage service (${code}).`
    : "The storage service gave an answer that is not S3’s.";
}

const mayPass = (error: unknown) =>
  error instanceof S3ServiceError
    ? error.status >= 500 || [408, 429].includes(error.status)
    : !(error instanceof PrivateAddressError);

/** With this, the service refuses bytes that changed on the way. */
const checksumOf = (bytes: Uint8Array): Record<string, string> => ({
  "content-md5": createHash("md5").update(bytes).digest("base64"),
});

export type Bucket = ReturnType<typeof openBucket>;

/** The few S3 calls that backups need. None lists or reads, so the access key need not allow that. */
export function openBucket(storage: Storage, patience = UNATTENDED) {
  const { retryAfterMs, stopping } = patience;
  const s3 = new S3mini({
    ...storage,
    endpoint: bucketUrlOf(storage),
    fetch: guardedFetch(storage.mayBePrivate ? () => true : isPublicAddress, patience),
  });

  async function patiently<T>(call: () => Promise<T>, [wait, ...later] = retryAfterMs): Promise<T> {
    try {
      return await call();
    } catch (cause) {
      if (wait === undefined || !mayPass(cause))
        throw new StorageProblem(explain(cause), { cause });
      await sleep(wait, undefined, { signal: stopping });
      return patiently(call, later);
    }
  }
  const unlessGone = (error: unknown) => {
    if (!(error instanceof S3ServiceError && error.status === 404)) throw error;
  };

  return {
    put: (name: string, bytes: Uint8Array) =>
      patiently(async () => {
        const answer = await s3.putObject(name, bytes, undefined, undefined, checksumOf(bytes));
        // An ordinary website may answer 200 to anything.
        if (!answer.headers.get("etag")) throw new Error("The answer has no ETag.");
      }),
    remove: (name: string) => patiently(() => s3.deleteObject(name).catch(unlessGone)),
    beginUpload: (name: string) => patiently(() => s3.getMultipartUploadId(name)),
    putPart: (name: string, uploadId: string, number: number, bytes: Uint8Array) =>
      patiently(() =>
        s3.uploadPart(name, uploadId, bytes, number, {}, undefined, checksumOf(bytes)),
      ),
    finishUpload: (name: string, uploadId: string, parts: { partNumber: number; etag: string }[]) =>
      patiently(async () => {
        // S3 may answer 200 first, and then send an error as the body.
        const { etag } = await s3.completeMultipartUpload(name, uploadId, parts);
        if (!etag) throw new Error("The answer has no ETag.");
      }),
    abandonUpload: (name: string, uploadId: string) =>
      patiently(() =>
        s3.abortMultipartUpload(name, uploadId).catch((error: unknown) => {
          // An access key that may never end an upload must still be able to make the next copy.
          if (!(error instanceof S3ServiceError && error.serviceCode === "AccessDenied"))
            unlessGone(error);
        }),
      ),
  };
}
