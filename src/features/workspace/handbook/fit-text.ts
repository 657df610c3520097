// Cuts text that nobody typed into the editor down to pieces that the editor can save again.
import { handbookLimits as limits, type ProcedureContent, type Step, stepOf } from "./model";

/** A piece that was cut to size leaves room to be added to. */
const roomy = (limit: number) => limit * 0.9;

/** The end of the last paragraph, line, sentence or word that fits in `most` characters. */
export function breakWithin(text: string, most: number): number {
  const opening = text.slice(0, most);
  for (const gap of ["\n\n", "\n", ". ", "。"]) {
    const place = opening.lastIndexOf(gap);
    if (place > most / 2) return place + gap.length;
  }
  const space = opening.search(/\s\S*$/);
  if (space > 0) return space + 1;
  return /[\ud800-\udbff]$/.test(opening) ? most - 1 : most;
}

/** The part of the text that fits the limit, and the rest. */
export function cutAt(text: string, limit: number): [string, string] {
  const end = text.length > roomy(limit) ? breakWithin(text, roomy(limit)) : text.length;
  return [text.slice(0, end).trim(), text.slice(end).trim()];
}

function piecesOf(text: string): string[] {
  const pieces = [];
  for (
    let [piece, rest] = cutAt(text, limits.step);
    piece;
    [piece, rest] = cutAt(rest, limits.step)
  )
    pieces.push(piece);
  return pieces;
}

type Draft = { title: string; intro: string; steps: string[] };

/** Whatever is too long for its field goes on in the next field, or in a further procedure. */
export function fitProcedures(draft: Draft): ProcedureContent[] {
  const [opening, restOfTitle] = cutAt(draft.title, limits.title);
  const title = restOfTitle ? `${opening}…` : opening;
  const wholeIntro = [restOfTitle && draft.title, draft.intro].filter(Boolean).join("\n\n");
  const [intro, restOfIntro] = cutAt(wholeIntro, limits.intro);

  let part: Step[] = [];
  const parts = [part];
  for (const text of [restOfIntro, ...draft.steps].flatMap((one) => piecesOf(one.trim()))) {
    const length = part.reduce((sum, step) => sum + step.text.length, text.length);
    if (part.length >= roomy(limits.steps) || length > roomy(limits.stepsText)) {
      parts.push((part = []));
    }
    part.push(stepOf(text));
  }
  return parts.map((steps, place) =>
    place === 0
      ? { title, intro, steps }
      : { title: `${title} (part ${place + 1})`, intro: "", steps },
  );
}
