import { isUtf8 } from "node:buffer";
import type { Questions } from "./questions";
import { quoted, unreadable } from "./refusals";

const SAMPLE_BYTES = 256 * 1024;

const olderEncodings = {
  "windows-1252": "Western European",
  macintosh: "Western European, Mac",
  "windows-1250": "Central European",
  "windows-1251": "Cyrillic",
  "windows-1253": "Greek",
  "windows-1254": "Turkish",
  "windows-1255": "Hebrew",
  "windows-1256": "Arabic",
  shift_jis: "Japanese",
  gb18030: "Chinese, simplified",
  big5: "Chinese, traditional",
  "euc-kr": "Korean",
};

function decode(bytes: Uint8Array, encoding: string): string {
  // Unless it is streaming, Node 20 reads Windows-1252 as Latin-1, which loses ’, – and €.
  const decoder = new TextDecoder(encoding);
  return decoder.decode(bytes, { stream: true }) + decoder.decode();
}

function utf16Order(bytes: Buffer): string | null {
  const mark = bytes.toString("hex", 0, 2);
  if (mark === "fffe") return "utf-16le";
  if (mark === "feff") return "utf-16be";

  // Without a mark, it shows in the zero that stands beside every plain letter.
  const start = bytes.subarray(0, 200);
  const hasZerosAt = (side: number) =>
    start.filter((byte, index) => byte === 0 && index % 2 === side).length > start.length / 4;
  if (hasZerosAt(1) === hasZerosAt(0)) return null;
  return hasZerosAt(1) ? "utf-16le" : "utf-16be";
}

/** What Western text never holds, and text in another encoding does when it is read as Western. */
const misreading =
  /[\x80-\x9f]|[^\0-\x7f\xa0]{4}|\p{Ll}[À-ÞŠŽŒŸ]|\p{L}[‘‚ƒ„†‡ˆ‰‹›˜¡¢£¤¥¦§¨«¬¯±³µ¶¸¹¼½¾¿]|\p{Ll}[–—]\p{Ll}/u;

function chooseOlderEncoding(sample: Buffer, questions: Questions): string {
  const words = sample.toString("latin1").split(/[\n\r\t,;"]/);
  const sampleWord = words
    .map((word) => Buffer.from(word, "latin1"))
    .find((word) => !isUtf8(word) && misreading.test(decode(word, "windows-1252")));
  if (!sampleWord) return "windows-1252";

  const answer = questions.ask({
    id: "encoding",
    text: "This file was not saved as UTF-8, so some characters can be read in more than one way. Which looks right?",
    options: Object.entries(olderEncodings).map(([value, name]) => ({
      value,
      label: `${quoted(decode(sampleWord, value))} (${name})`,
    })),
    isRequired: true,
  });
  return answer ?? "windows-1252";
}

export function decodeText(bytes: Buffer, questions: Questions): string {
  if (/^(fffe0000|0000feff)/.test(bytes.toString("hex", 0, 4))) {
    throw unreadable("This file is saved as UTF-32. Save it as CSV UTF-8, and try again.");
  }
  const utf16 = utf16Order(bytes);
  if (utf16) return decode(bytes, utf16);

  const start = bytes.subarray(0, 2000);
  if (start.filter((byte) => byte > 0 && byte < 9).length > start.length / 100) {
    throw unreadable("This is not a table. Choose a CSV, TSV or xlsx file.");
  }
  if (isUtf8(bytes)) return bytes.toString("utf8");

  // Rows that were added by another program may be in another encoding than the rest.
  const lines = bytes
    .toString("latin1")
    .split(/(?<=[\n\r])/)
    .map((line) => Buffer.from(line, "latin1"));
  const older = lines.filter((line) => !isUtf8(line));
  const encoding = chooseOlderEncoding(Buffer.concat(older).subarray(0, SAMPLE_BYTES), questions);
  return lines.map((line) => (isUtf8(line) ? line.toString() : decode(line, encoding))).join("");
}
