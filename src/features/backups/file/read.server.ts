import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { pipeline } from "node:stream";
import { buffer } from "node:stream/consumers";
import { createGunzip } from "node:zlib";
import { knownMigrations, newestLevel } from "~/platform/db/migrate.server";
import { AGE_LABEL, decrypted, WrongKeyError } from "./encryption.server";
import {
  type Batch,
  batchSchema,
  footerSchema,
  FORMAT,
  FORMAT_VERSION,
  type Header,
  headerSchema,
  labelSchema,
} from "./format.server";

/** Several times the largest upload, and less than the longest string that Node can hold. */
const LONGEST_LINE_BYTES = 400_000_000;
const NEWLINE = 0x0a;

const damaged = (path: string) =>
  new Error(
    `${path} is damaged or incomplete, or has been edited; copy it again, or use another backup.`,
  );

/** An encrypted backup needs `keys`, one of which must be its recovery key. */
export type BackupFile = { path: string; keys?: string[] };

const unpacked = (pieces: AsyncIterable<Uint8Array>) =>
  pipeline(pieces, createGunzip(), () => undefined);

async function* decryptedBytesOf({ path, keys = [] }: BackupFile): AsyncGenerator<Buffer> {
  if (keys.length === 0) {
    throw new Error(`${path} is encrypted; give its recovery key with --key-file or --key-stdin.`);
  }
  try {
    yield* unpacked(decrypted(createReadStream(path), keys));
  } catch (cause) {
    if (!(cause instanceof WrongKeyError))
      throw (cause as NodeJS.ErrnoException).syscall ? cause : damaged(path);
    throw new Error(
      `This recovery key does not open ${path}; use the key whose ID is in the backup’s original name.`,
      { cause },
    );
  }
}

/** The file's bytes, unpacked unless a browser or a curious owner has done that already. */
async function* bytesOf(file: BackupFile): AsyncGenerator<Buffer> {
  const { path } = file;
  try {
    const start = await buffer(createReadStream(path, { end: AGE_LABEL.length - 1 }));
    const magic = start.toString("hex", 0, 2);
    if (magic === "504b") throw new Error(`${path} is a zip file; unzip it first.`);
    if (magic === "fffe" || magic === "feff") {
      throw new Error(`${path} was re-saved as UTF-16 text; use the original file.`);
    }
    if (start.toString() === AGE_LABEL) yield* decryptedBytesOf(file);
    else yield* magic === "1f8b" ? unpacked(createReadStream(path)) : createReadStream(path);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (!code) throw error;
    if (code.startsWith("Z_")) throw damaged(path);
    const problem =
      code === "ENOENT" ? `There is no file ${path}` : `Could not read ${path} (${code})`;
    throw new Error(`${problem}.`, { cause: error });
  }
}

// Node's own readline also breaks at U+2028, which JSON leaves as it is in people's text.
async function* linesOf(file: BackupFile): AsyncGenerator<string> {
  let pieces: Buffer[] = [];
  let length = 0;
  for await (let chunk of bytesOf(file)) {
    for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE)) {
      yield Buffer.concat([...pieces, chunk.subarray(0, end)]).toString();
      [pieces, length, chunk] = [[], 0, chunk.subarray(end + 1)];
    }
    pieces.push(chunk);
    length += chunk.length;
    if (length > LONGEST_LINE_BYTES) throw damaged(file.path);
  }
  yield Buffer.concat(pieces).toString();
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

const notABackup = (path: string) => new Error(`${path} is not an Alongside backup.`);
const tooNew = (path: string) =>
  new Error(`${path} was made by a newer version of Alongside; upgrade before restoring it.`);

function readHeader(path: string, line: string): Header {
  const record = parseJson(line);
  const label = labelSchema.safeParse(record).data;
  if (!label) throw line.includes(FORMAT) ? damaged(path) : notABackup(path);
  if (label.version > FORMAT_VERSION) throw tooNew(path);
  const header = headerSchema.safeParse(record).data;
  if (!header) throw damaged(path);
  return header;
}

/** Gives each batch to `take`. Only once this resolves are they known to be whole and unchanged. */
export async function readBackup(
  file: BackupFile,
  take?: (batch: Batch) => Promise<void>,
): Promise<Header> {
  const { path } = file;
  const hash = createHash("sha256");
  let header: Header | undefined;
  let checksum: string | undefined;

  for await (const untrimmed of linesOf(file)) {
    const line = untrimmed.trim();
    if (!line) continue;
    if (checksum !== undefined) throw damaged(path);
    const record = parseJson(line);
    if (header) {
      checksum = footerSchema.safeParse(record).data?.sha256;
      if (checksum !== undefined) continue;
      const batch = batchSchema.safeParse(record).data;
      if (!batch) throw damaged(path);
      await take?.(batch);
    }
    header ??= readHeader(path, line);
    // As it was written, whatever spacing and escapes a tool has given it since.
    hash.update(JSON.stringify(record));
  }

  if (!header) throw notABackup(path);
  if (checksum !== hash.digest("hex")) throw damaged(path);
  const { level } = header;
  if (level > newestLevel()) throw tooNew(path);
  if (!knownMigrations().some(({ folderMillis }) => folderMillis === level)) {
    throw new Error(`${path} was made by a copy of Alongside with different database migrations.`);
  }
  return header;
}
