import { type Bucket, StorageProblem } from "./bucket.server";

const PART_BYTES = 8 * 1024 * 1024;
/** S3's own limit. */
const MOST_PARTS = 10_000;

/** All but the last have the same size, as some services demand. Each overwrites the one before. */
async function* inParts(pieces: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  const part = new Uint8Array(PART_BYTES);
  let filled = 0;
  for await (let piece of pieces) {
    while (piece.length > 0) {
      const fitting = piece.subarray(0, PART_BYTES - filled);
      part.set(fitting, filled);
      filled = (filled + fitting.length) % PART_BYTES;
      piece = piece.subarray(fitting.length);
      if (filled === 0) yield part;
    }
  }
  if (filled > 0) yield part.subarray(0, filled);
}

type Upload = {
  name: string;
  pieces: AsyncIterable<Uint8Array>;
  /** Called before the first of several parts is sent. If the upload fails, the caller must end it. */
  onBegun: (uploadId: string) => Promise<unknown>;
};

/** Holds one part in memory at a time. The object appears only once it is whole. */
export async function upload(bucket: Bucket, { name, pieces, onBegun }: Upload): Promise<void> {
  let uploadId: string | undefined;
  const sent = [];
  for await (const part of inParts(pieces)) {
    if (uploadId === undefined) {
      if (part.length < PART_BYTES) return bucket.put(name, part);
      uploadId = await bucket.beginUpload(name);
      await onBegun(uploadId);
    }
    if (sent.length === MOST_PARTS) {
      throw new StorageProblem("The backup is larger than the 80 GB that can be copied.");
    }
    sent.push(await bucket.putPart(name, uploadId, sent.length + 1, part));
  }
  if (uploadId !== undefined) await bucket.finishUpload(name, uploadId, sent);
}
