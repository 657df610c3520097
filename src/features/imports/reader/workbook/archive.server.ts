import { getBOMEncoding, TextDecoder } from "@exodus/bytes/encoding.js";
import { SaxesParser } from "saxes";
import { type Entry, fromBufferPromise, type ZipFile } from "yauzl";
import { fileLimits } from "../../model";
import { cellTooLong, MAX_CELL_CHARACTERS, overLimit } from "../refusals";

const UNPACKED_BYTES = fileLimits.unpackedMegabytes * 1024 * 1024;
export const MAX_PARTS = 10_000;
export const tooManyParts = () => overLimit(MAX_PARTS, "sheets, pictures and other parts");
/** No part of a workbook nests nearly this deep, and the parser remembers every open element. */
const MAX_DEPTH = 100;

/** Names come without their prefix, which each program chooses for itself. */
type XmlListener = {
  open?: (name: string, attributes: Record<string, string | undefined>) => void;
  text?: (text: string) => void;
  close?: (name: string) => void;
};

export const withoutPrefix = (name: string) => name.slice(name.indexOf(":") + 1);

/** Programs disagree about a path's case, the direction of its slashes and whether one leads. */
const keyOf = (path: string) => path.replaceAll("\\", "/").replace(/^\//, "").toLowerCase();

function parserFor({ open, text, close }: XmlListener) {
  const parser = new SaxesParser({ xmlns: false, position: false });
  let [depth, sinceLastTag] = [0, 0];
  parser.on("opentag", ({ name, attributes }) => {
    sinceLastTag = 0;
    if (++depth > MAX_DEPTH) throw new Error("The XML is nested too deeply.");
    open?.(withoutPrefix(name), attributes);
  });
  parser.on("closetag", ({ name }) => {
    depth--;
    close?.(withoutPrefix(name));
  });
  if (text) {
    parser.on("text", text);
    parser.on("cdata", text);
  }
  return {
    write(xml: string) {
      parser.write(xml);
      // The parser holds a text until it ends, and one huge string can take the whole process down.
      sinceLastTag += xml.length;
      if (sinceLastTag > 4 * MAX_CELL_CHARACTERS) throw cellTooLong();
    },
    close: () => parser.close(),
  };
}

/** The zip of XML parts that a workbook is. A part is unpacked piece by piece, and never kept. */
export class Archive {
  private unpackedBytes = 0;

  static async open(bytes: Buffer): Promise<Archive> {
    const zip = await fromBufferPromise(bytes, { decodeStrings: false, validateEntrySizes: true });
    if (zip.entryCount > MAX_PARTS) throw tooManyParts();
    const entries = new Map<string, Entry>();
    for await (const entry of zip.eachEntry()) {
      entries.set(keyOf(entry.fileNameRaw.toString()), entry);
    }
    return new Archive(zip, entries);
  }

  private constructor(
    private readonly zip: ZipFile,
    private readonly entries: Map<string, Entry>,
  ) {}

  has(path: string): boolean {
    return this.entries.has(keyOf(path));
  }

  async read(path: string, listener: XmlListener): Promise<void> {
    const entry = this.entries.get(keyOf(path));
    if (!entry) throw new Error("A part of the workbook is missing.");
    // The declared size can be trusted, because the stream fails as soon as it runs past it.
    this.unpackedBytes += entry.uncompressedSize;
    if (this.unpackedBytes > UNPACKED_BYTES) {
      throw overLimit(fileLimits.unpackedMegabytes, "MB unpacked");
    }

    const parser = parserFor(listener);
    const pieces: AsyncIterable<Buffer> = await this.zip.openReadStreamPromise(entry);
    let decoder: InstanceType<typeof TextDecoder> | undefined;
    for await (const piece of pieces) {
      // XML is in UTF-8 unless it begins with a mark.
      decoder ??= new TextDecoder(getBOMEncoding(piece) ?? "utf-8");
      parser.write(decoder.decode(piece, { stream: true }));
    }
    parser.close();
  }
}
