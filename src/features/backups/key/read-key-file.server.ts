import type { Readable } from "node:stream";
import { identityToRecipient } from "age-encryption";

const LARGEST_KILOBYTES = 64;

async function readSmall(source: Readable, name: string): Promise<Buffer> {
  let bytes = Buffer.alloc(0);
  try {
    for await (const piece of source as AsyncIterable<Buffer>) {
      bytes = Buffer.concat([bytes, piece]);
      if (bytes.length > LARGEST_KILOBYTES * 1024) break;
    }
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException;
    const problem =
      code === "ENOENT" ? `There is no file ${name}` : `Could not read ${name} (${String(code)})`;
    throw new Error(`${problem}.`, { cause });
  }
  if (bytes.length <= LARGEST_KILOBYTES * 1024) return bytes;
  throw new Error(`Expected a recovery key in ${name}, but it is over ${LARGEST_KILOBYTES} kB.`);
}

/** Every recovery key in the text, so that one file can hold the old keys and the new. */
export async function readRecoveryKeys(source: Readable, name: string): Promise<string[]> {
  // A key is ASCII, so dropping all else undoes any encoding, spacing or line wrapping.
  const text = (await readSmall(source, name)).toString("latin1").replace(/[^!-~]/g, "");
  const keys = text.toUpperCase().match(/AGE-SECRET-KEY-1\w{0,58}/g);
  if (!keys) {
    throw new Error(`There is no recovery key in ${name}; a key begins with AGE-SECRET-KEY-1.`);
  }
  try {
    for (const key of keys) await identityToRecipient(key);
  } catch {
    // The library's own message would print the key.
    throw new Error(`The recovery key in ${name} is incomplete or mistyped; copy it again.`);
  }
  return keys;
}
