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

// Digits with the marks of a phone number between them, spaces included; or else any other word.
const phoneOrWord = /[+(]*\d[\d\s().\p{Pd}/]*\d(?!\S)|\S+/gu;

function spellingsOf(word: string): string[][] {
  const digits = word.replace("(0)", "").replace(/\D/g, "");
  if (digits.length < 4 || !/^[\d\s().+\p{Pd}/]+$/u.test(word)) {
    // "Holt, Maren" is a name like any other.
    return word.split(/\s+/).map((part) => [part.replace(/(?<=[^,]),$/, "")]);
  }
  // The 0 or 00 that begins a whole number is dialled, but not stored.
  return [[...new Set([word, digits.replace(/^00?(?=\d{7})/, "")])]];
}

/** The words that must all be found, each in any of its spellings: a phone number has two. */
export function searchWords(term: string, prepare = fold): string[][] {
  const visible = prepare(term).replace(/\p{Cf}/gu, "");
  return (visible.match(phoneOrWord) ?? []).flatMap(spellingsOf);
}
