// A backup that leaves the server is the same file inside age's encryption (https://age-encryption.org/v1).
import { ReadableStream } from "node:stream/web";
import { Decrypter, Encrypter } from "age-encryption";

export const AGE_LABEL = "age-encryption.org/";

type Pieces = AsyncIterable<Uint8Array>;

export class WrongKeyError extends Error {}

const toWebStream = (pieces: Pieces) =>
  ReadableStream.from(pieces) as globalThis.ReadableStream<Uint8Array>;

/**
 * The cipher runs on the main thread, for about a millisecond a piece. Pieces come from the disk or
 * from gzip's thread, so requests are answered between them.
 */
export async function* encrypted(pieces: Pieces, recipient: string): AsyncGenerator<Uint8Array> {
  const encrypter = new Encrypter();
  encrypter.addRecipient(recipient);
  yield* await encrypter.encrypt(toWebStream(pieces));
}

export async function* decrypted(pieces: Pieces, keys: string[]): AsyncGenerator<Uint8Array> {
  const decrypter = new Decrypter();
  for (const key of keys) decrypter.addIdentity(key);
  yield* await decrypter.decrypt(toWebStream(pieces)).catch((error: unknown) => {
    // The library has no error classes.
    throw String(error).includes("no identity matched") ? new WrongKeyError() : error;
  });
}

export async function canEncryptTo(recipient: string): Promise<boolean> {
  try {
    const encrypter = new Encrypter();
    encrypter.addRecipient(recipient);
    await encrypter.encrypt("");
    return true;
  } catch {
    return false;
  }
}
