import { PIECE_BYTES } from "./tables.server";

/** An upload lies on disk, and is read a piece at a time so that it is never whole in memory. */
export async function* piecesOf(file: Blob, overlapBytes = 0): AsyncGenerator<Buffer> {
  for (let start = 0; start < file.size; start += PIECE_BYTES) {
    yield Buffer.from(await file.slice(start, start + PIECE_BYTES + overlapBytes).arrayBuffer());
  }
}

/** The first kilobyte, one character for each byte, which is where a format names itself. */
export async function openingOf(file: Blob): Promise<string> {
  return Buffer.from(await file.slice(0, 1024).arrayBuffer()).toString("latin1");
}

export async function fileIncludes(file: Blob, text: string): Promise<boolean> {
  for await (const piece of piecesOf(file, text.length)) if (piece.includes(text)) return true;
  return false;
}
