import { getDocumentProxy } from "unpdf";

type Run = { text: string; page: number; left: number; right: number; y: number; size: number };

/** Reads a PDF as a viewer does. `faults` names text that is in a side margin or over other text. */
export async function readPdf(file: Blob, margin: number) {
  const pdf = await getDocumentProxy(new Uint8Array(await file.arrayBuffer()));
  const runs: Run[] = [];
  const [links, faults]: [string[], string[]] = [[], []];
  for (let number = 1; number <= pdf.numPages; number++) {
    const page = await pdf.getPage(number);
    const { width } = page.getViewport({ scale: 1 });
    for (const item of (await page.getTextContent()).items) {
      if (!("str" in item) || item.str === "") continue;
      const [left = 0, y = 0] = (item.transform as number[]).slice(4);
      const right = left + item.width;
      runs.push({ text: item.str, page: number, left, right, y, size: item.height });
      if (item.str.trim() && (left < margin - 1 || right > width - margin + 1 || y < 0)) {
        faults.push(`Outside the margins: ${item.str}`);
      }
    }
    for (const { url } of (await page.getAnnotations()) as { url: string }[]) links.push(url);
  }

  const inked = runs.filter(({ text }) => text.trim());
  for (const [place, one] of inked.entries()) {
    for (const other of inked.slice(place + 1)) {
      const isLevel =
        one.page === other.page && Math.abs(one.y - other.y) < Math.min(one.size, other.size) * 0.8;
      if (isLevel && Math.min(one.right, other.right) - Math.max(one.left, other.left) > 2) {
        faults.push(`"${one.text}" is over "${other.text}"`);
      }
    }
  }

  const text = runs
    .map((run, place) => {
      const before = runs[place - 1];
      if (!before) return run.text;
      if (Math.abs(run.y - before.y) > 3) return `\n${run.text}`;
      return Math.abs(run.left - before.right) > 2 ? ` ${run.text}` : run.text;
    })
    .join("")
    // A letter that is drawn in two parts is read back with a control character for the second.
    .replace(/[^\P{Cc}\n]/gu, "");
  const unspaced = (wanted: string) => wanted.replace(/\s/g, "");
  return {
    pages: pdf.numPages,
    text,
    words: text.split(/\s+/),
    /** Whether the text is there, on however many lines. */
    holds: (wanted: string) => unspaced(text).includes(unspaced(wanted)),
    /** Where the first run with this text begins, in points. */
    leftOf: (wanted: string) => runs.find((run) => run.text.includes(wanted))?.left,
    links,
    faults,
  };
}
