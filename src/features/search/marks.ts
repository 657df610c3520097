import { fold, joined, searchWords } from "~/platform/search-words";

const LEAD_IN_LENGTH = 24;
const EXCERPT_WORDS = 30;

export type Piece = { text: string; isMatch: boolean };

/** The places of the characters that spell the word, once each is put through `simplify`. */
function placesOf(word: string, characters: string[], simplify: (character: string) => string) {
  const simple = characters.map(simplify);
  const origins = simple.flatMap((text, place) => Array<number>(text.length).fill(place));
  const text = simple.join("");
  const places: number[] = [];
  for (let at = text.indexOf(word); at !== -1; at = text.indexOf(word, at + word.length)) {
    const [first = 0, last = 0] = [origins[at], origins[at + word.length - 1]];
    for (let place = first; place <= last; place++) places.push(place);
  }
  return places;
}

/** Cuts the text into what the term found and what it did not, as the search itself reads both. */
export function markMatches(text: string, term: string): Piece[] {
  const characters = text.match(/\P{M}\p{M}*|\p{M}+/gu) ?? [];
  const digitsOnly = (character: string) => (/[\s().+-]/.test(character) ? "" : character);
  const unpunctuated = (character: string) => (character === " " ? " " : joined(fold(character)));
  const marked = new Set(
    searchWords(term)
      .flat()
      .flatMap((word) =>
        /^\d{4,}$/.test(word)
          ? // An American number is shown without the 1 that it is stored with.
            placesOf(word.replace(/^1(?=\d{10}$)/, ""), characters, digitsOnly)
          : [...placesOf(word, characters, fold), ...placesOf(word, characters, unpunctuated)],
      ),
  );

  const pieces: Piece[] = [];
  characters.forEach((character, place) => {
    const last = pieces.at(-1);
    if (last?.isMatch === marked.has(place)) last.text += character;
    else pieces.push({ text: character, isMatch: marked.has(place) });
  });
  return pieces;
}

/** Drops the start of a long text, so that its first match is in view. */
export function fromFirstMatch(pieces: Piece[]): Piece[] {
  const [first, ...rest] = pieces;
  if (!first || first.isMatch || rest.length === 0 || first.text.length <= LEAD_IN_LENGTH) {
    return pieces;
  }
  const leadIn = first.text.slice(-LEAD_IN_LENGTH).replace(/^\S*\s/, "");
  return [{ text: `…${leadIn}`, isMatch: false }, ...rest];
}

/** The words around the first match in a long text. */
export function excerptOf(text: string, term: string): string {
  const wanted = searchWords(term).flat();
  const words = text.split(/\s+/);
  const first = fold(words.join("\n"))
    .split("\n")
    .findIndex((word) => wanted.some((one) => word.includes(one) || joined(word).includes(one)));
  const start = Math.max(0, first - 3);
  return (start > 0 ? "…" : "") + words.slice(start, start + EXCERPT_WORDS).join(" ");
}
