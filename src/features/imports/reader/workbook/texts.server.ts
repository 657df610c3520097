import { cellTooLong, MAX_CELL_CHARACTERS } from "../refusals";
import type { Archive } from "./archive.server";

/** A thread that runs out of memory ends cleanly only if it asks for a little at a time. */
const TEXTS_PER_PAGE = 50_000;

/** XML cannot hold a control character, so a workbook writes one as _x000D_. */
const unescape = (text: string) =>
  text.replace(/_x([\da-f]{4})_/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)));

/** Gathers the value of one cell or shared text, which formatting may have cut into several runs. */
export class TextGatherer {
  private gathered = "";
  private isInValue = false;
  /** Japanese Excel stores how a text is pronounced beside the text. */
  private isInPronunciation = false;

  open(name: string): void {
    if (name === "rPh") this.isInPronunciation = true;
    this.isInValue = (name === "t" || name === "v") && !this.isInPronunciation;
    // Some programs write a text in its cell twice, once in each of the two ways.
    if (name === "is") this.gathered = "";
  }

  text(text: string): void {
    if (this.isInValue) this.gathered += text;
    if (this.gathered.length > MAX_CELL_CHARACTERS) throw cellTooLong();
  }

  close(name: string): void {
    if (name === "rPh") this.isInPronunciation = false;
    this.isInValue = false;
  }

  take(): string {
    const text = this.gathered;
    this.gathered = "";
    return text.includes("_x") ? unescape(text) : text;
  }
}

/** Gives the lookup of the texts that cells refer to by number. */
export async function readSharedTexts(archive: Archive, path: string) {
  const pages: string[][] = [];
  let count = 0;
  const gatherer = new TextGatherer();
  await archive.read(path, {
    open: (name) => gatherer.open(name),
    text: (text) => gatherer.text(text),
    close(name) {
      gatherer.close(name);
      if (name === "si") (pages[Math.floor(count++ / TEXTS_PER_PAGE)] ??= []).push(gatherer.take());
    },
  });
  return (at: number) => pages[Math.floor(at / TEXTS_PER_PAGE)]?.[at % TEXTS_PER_PAGE];
}
