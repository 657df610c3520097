// Letters that Unicode does not split into a base and an accent.
const plainLetters: Record<string, string> = {
  ø: "o",
  æ: "ae",
  œ: "oe",
  ß: "ss",
  đ: "d",
  ð: "d",
  ł: "l",
  þ: "th",
  ı: "i",
  "’": "'",
};

/** Lower case without accents, so that "soren" finds Søren. */
export function fold(text: string): string {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/\p{M}/gu, "")
    .replace(/[øæœßđðłþı’]/g, (letter) => plainLetters[letter] ?? letter);
}

/** What a client can be found by. */
export function searchTextOf(details: (string | null | undefined)[]): string {
  return fold(details.filter(Boolean).join(" "));
}

/** The words that must all be found. A phone number, however it is typed, is one word of digits. */
export function searchWords(term: string): string[] {
  const isPhone = /^[\d\s().+-]+$/.test(term) && /(\d\D*){4}/.test(term);
  return isPhone ? [term.replace(/\D/g, "")] : fold(term).split(/\s+/).filter(Boolean);
}
