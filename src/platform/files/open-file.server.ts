import { and, eq } from "drizzle-orm";
import type { Ctx } from "../context.server";
import { foundRow, onlyRow } from "../db/rows.server";
import { filePieces, files } from "./tables.server";

type Label = { name: string; type: string };

/** A file that holds no bytes, and fetches each piece when its reader is ready for it. */
class StoredFile extends File {
  readonly #size: number;
  readonly #readPiece: (position: number) => Promise<Uint8Array>;

  constructor(label: Label, size: number, readPiece: (position: number) => Promise<Uint8Array>) {
    super([], label.name, { type: label.type });
    this.#size = size;
    this.#readPiece = readPiece;
  }

  override get size() {
    return this.#size;
  }

  override stream() {
    let [position, sent] = [0, 0];
    return new ReadableStream<Uint8Array<ArrayBuffer>>(
      {
        pull: async (reader) => {
          if (sent >= this.#size) {
            reader.close();
            return;
          }
          const piece = new Uint8Array(await this.#readPiece(position++));
          sent += piece.length;
          reader.enqueue(piece);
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

  override slice(): never {
    throw new Error("A stored file can only be read from its start.");
  }
}

/** The caller has checked, on the file's record, that this reader may have it. */
export async function openFile(ctx: Ctx, fileId: string, label: Label): Promise<File> {
  const { sizeBytes } = foundRow(
    await ctx.db.select().from(files).where(eq(files.id, fileId)),
    "File not found",
  );
  return new StoredFile(label, sizeBytes, async (position) => {
    const isPiece = and(eq(filePieces.fileId, fileId), eq(filePieces.position, position));
    return onlyRow(await ctx.db.select().from(filePieces).where(isPiece)).content;
  });
}
