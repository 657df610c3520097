import { and, eq } from "drizzle-orm";
import type { Ctx } from "../context.server";
import { foundRow, onlyRow } from "../db/rows.server";
import { filePieces, files, PIECE_BYTES } from "./tables.server";

type Label = { name: string; type: string };
type ReadPiece = (position: number) => Promise<Uint8Array>;
/** The bytes from `start` up to, but not including, `end`. */
type Span = { start: number; end: number };

/** A file that holds no bytes, and fetches each piece when its reader is ready for it. */
class StoredFile extends File {
  readonly #span: Span;
  readonly #readPiece: ReadPiece;

  constructor(label: Label, span: Span, readPiece: ReadPiece) {
    super([], label.name, { type: label.type });
    this.#span = span;
    this.#readPiece = readPiece;
  }

  override get size() {
    return this.#span.end - this.#span.start;
  }

  override stream() {
    const { start, end } = this.#span;
    let [position, skipped] = [Math.floor(start / PIECE_BYTES), start % PIECE_BYTES];
    let left = end - start;
    return new ReadableStream<Uint8Array<ArrayBuffer>>(
      {
        pull: async (reader) => {
          if (left <= 0) {
            reader.close();
            return;
          }
          const piece = await this.#readPiece(position++);
          const wanted = new Uint8Array(piece.subarray(skipped, skipped + left));
          [skipped, left] = [0, left - wanted.length];
          reader.enqueue(wanted);
        },
      },
      { highWaterMark: 0 },
    );
  }

  override arrayBuffer() {
    return new Response(this.stream()).arrayBuffer();
  }

  override async bytes() {
    return new Uint8Array(await this.arrayBuffer());
  }

  override text() {
    return new Response(this.stream()).text();
  }

  override slice(from = 0, to = this.size) {
    const place = (offset: number) =>
      this.#span.start +
      (offset < 0 ? Math.max(0, this.size + offset) : Math.min(offset, this.size));
    const span = { start: place(from), end: Math.max(place(from), place(to)) };
    return new StoredFile(this, span, this.#readPiece);
  }
}

/** The caller has checked, on the file's record, that this reader may have it. */
export async function openFile(ctx: Ctx, fileId: string, label: Label): Promise<File> {
  const { sizeBytes } = foundRow(
    await ctx.db.select().from(files).where(eq(files.id, fileId)),
    "File not found",
  );
  return new StoredFile(label, { start: 0, end: sizeBytes }, async (position) => {
    const isPiece = and(eq(filePieces.fileId, fileId), eq(filePieces.position, position));
    return onlyRow(await ctx.db.select().from(filePieces).where(isPiece)).content;
  });
}
