import { getBOMEncoding, legacyHookDecode } from "@exodus/bytes/encoding.js";
import { encodingLabels, type TextSample } from "../model";
import { quoted, unreadable } from "./refusals";

const SAMPLE_LINES = 4;
const SAMPLE_WIDTH = 120;

/**
 * What the detector may answer, with the decoder's name for each. It is offered no other code page,
 * because a few names are too little to tell them from Windows-1252.
 */
const detectable: Record<string, string> = {
  ascii: "utf-8",
  "utf-8": "utf-8",
  "utf-8-sig": "utf-8",
  "utf-16": "utf-16le",
  "utf-16-le": "utf-16le",
  "utf-16-be": "utf-16be",
  cp1252: "windows-1252",
};

async function detectEncoding(bytes: Buffer): Promise<string> {
  // The detector's tables take 50 MB, which a server that reads no text file can do without.
  const { chardet } = await import("jschardet");
  const { encoding } = chardet.detect(bytes, {
    includeEncodings: Object.keys(detectable),
    compatNames: false,
    // The first accent may be in the last row.
    maxBytes: Math.max(1, bytes.length),
  });
  const detected = detectable[encoding ?? ""];
  if (detected) return detected;
  throw unreadable("This file isn’t a table that we can read. Save it as xlsx or CSV UTF-8.");
}

/** The first line, and then those that another encoding would change, each cut to where it shows. */
function sampleLines(text: string): string[] {
  const [first = "", ...next] = text.slice(0, 10_000).match(/[^\r\n]+/g) ?? [];
  const telling: string[] = [];
  const beyondAscii = /[^\0-\x7f][^\r\n]*/g;
  beyondAscii.lastIndex = text.indexOf(first) + first.length;
  for (const { index, 0: rest } of text.matchAll(beyondAscii)) {
    const before = /[^\r\n]*$/.exec(text.slice(Math.max(0, index - SAMPLE_WIDTH / 2), index));
    if (telling.push(`${before?.[0] ?? ""}${rest}`) === SAMPLE_LINES) break;
  }
  return [first, ...(telling.length > 0 ? telling : next)]
    .slice(0, SAMPLE_LINES)
    .map((line) => Array.from(line.slice(0, 2 * SAMPLE_WIDTH)))
    .map((letters) => letters.slice(0, SAMPLE_WIDTH).join(""));
}

/** Reads the bytes in the encoding that the owner chose, if any, and says how they were read. */
export async function decodeText(bytes: Buffer, chosen: string | undefined) {
  if (chosen && !Object.hasOwn(encodingLabels, chosen)) {
    const known = Object.keys(encodingLabels).join(", ");
    throw unreadable(`${quoted(chosen)} is not one of the encodings, which are ${known}.`);
  }
  const encoding = chosen || (await detectEncoding(bytes));
  const text = legacyHookDecode(bytes, encoding);

  // The decoder follows a byte-order mark, whatever it is told.
  const marked = getBOMEncoding(bytes);
  const sample: TextSample = {
    encoding: marked ?? encoding,
    isMarked: marked !== null,
    lines: sampleLines(text),
  };
  return { text, sample };
}
