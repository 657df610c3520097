import { toAddress } from "./text-rules";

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

/** What people put between the parts of a name, or leave out. The database's indexes hold a copy. */
export const NAME_SEPARATORS = " '‘’ʻʼ`.,‐–-";
const separator = new RegExp(`[${NAME_SEPARATORS}]`, "g");

/** "d'amico" and "van dyke" as "damico" and "vandyke". */
export const joined = (text: string) => text.replace(separator, "");

type Text = string | null | undefined;

/** What someone can be found by. Each name with several parts is repeated at the end as one word. */
export function findableText(names: Text[], details: Text[] = []): string {
  const folded = (texts: Text[]) => texts.flatMap((text) => (text ? fold(text) : []));
  const asOneWord = folded(names).flatMap((name) => (joined(name) === name ? [] : joined(name)));
  return [...folded([...names, ...details]), ...asOneWord].join(" ");
}

// Digits with the marks of a phone number between them, spaces included; or else any other word.
const phoneOrWord = /[+(]*\d[\d\s().\p{Pd}/]*\d(?!\S)|\S+/gu;

function spellingsOf(word: string): string[][] {
  const digits = word.replace("(0)", "").replace(/\D/g, "");
  if (digits.length >= 4 && /^[\d\s().+\p{Pd}/]+$/u.test(word)) {
    // The 0 or 00 that begins a number is dialled, but not stored.
    return [[word, digits.replace(/^00?(?=\d{4})/, "")]];
  }
  return word.split(/\s+/).map((typed) => {
    // "Holt, Maren" is a name like any other.
    const part = typed.replace(/(?<=[^,]),$/, "");
    return [part, part.includes("@") ? toAddress(part) : joined(part)];
  });
}

/** For a text that the database folds, which keeps the marks that are letters in other scripts. */
export function unfoldedWords(term: string): string[][] {
  const visible = term.normalize("NFKC").replace(/\p{Cf}/gu, "");
  return (visible.match(phoneOrWord) ?? [])
    .flatMap(spellingsOf)
    .map((spellings) => [...new Set(spellings)].filter(Boolean));
}

const unspacedName = /^[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{scx=Hangul}]{2,8}$/u;

/** A Chinese, Japanese or Korean name is written as one word, but stored as a first and a last. */
function asTwoNames(word: string): string[] {
  if (!unspacedName.test(word)) return [];
  const letters = Array.from(word);
  return letters.slice(1).flatMap((_, place) => {
    const [one, other] = [letters.slice(0, place + 1).join(""), letters.slice(place + 1).join("")];
    return [`${one} ${other}`, `${other} ${one}`];
  });
}

/** The words that must all be found, each in any of its spellings. The first is as it was typed. */
export function searchWords(term: string): string[][] {
  return unfoldedWords(term)
    .map((spellings) => [...spellings, ...spellings.flatMap(asTwoNames)].map(fold).filter(Boolean))
    .filter((spellings) => spellings.length > 0);
}

/** Searches a list that is short enough to hold whole. Exact names come first, and then its order. */
export function findPeople<Person extends { name: string }>(
  people: Person[],
  term: string | null | undefined,
  detailsOf: (person: Person) => string[] = () => [],
): Person[] {
  const words = searchWords(term ?? "");
  if (words.length === 0) return people;
  const wanted = joined(fold(term ?? ""));
  const partsOf = ({ name }: Person) => {
    const [first = "", ...rest] = name.split(" ");
    return [first, rest.join(" ")];
  };
  function rankOf(person: Person) {
    const [first = "", last = ""] = partsOf(person).map((part) => joined(fold(part)));
    if (first + last === wanted) return 0;
    return [first, last, last + first].includes(wanted) ? 1 : 2;
  }
  return people
    .filter((person) => {
      const text = findableText(partsOf(person), detailsOf(person));
      return words.every((spellings) => spellings.some((spelling) => text.includes(spelling)));
    })
    .sort((one, other) => rankOf(one) - rankOf(other));
}
