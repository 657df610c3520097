import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";

const require = createRequire(import.meta.url);

/** Simplified Chinese, traditional Chinese, Japanese and Korean. */
const languages = ["sc", "tc", "jp", "kr"] as const;
type Language = (typeof languages)[number];

const fileOf = (language: Language, name: string) =>
  require.resolve(`@fontsource-variable/noto-sans-${language}/${name}`);

/** Each font comes in about a hundred files, with a list of the letters that each holds. */
async function piecesIn(language: Language, letters: string[]): Promise<Map<string, string>> {
  const listing = await readFile(fileOf(language, "unicode.json"), "utf8");
  const found = new Map<string, string>();
  for (const [name, ranges] of Object.entries(JSON.parse(listing) as Record<string, string>)) {
    const held = ranges.replace(/(?:U\+)?([\da-f]+),?/gi, "\\u{$1}");
    const file = `files/noto-sans-${language}-${name.replace(/[[\]]/g, "")}-wght-normal.woff2`;
    for (const letter of letters.join("").match(new RegExp(`[${held}]`, "gu")) ?? []) {
      found.set(letter, fileOf(language, file));
    }
  }
  return found;
}

/**
 * For each letter, the font files that may hold it, best first. The languages draw some of their
 * shared characters differently, so a document keeps to the one that its letters suggest.
 */
export async function piecesFor(letters: string[]): Promise<[string, string[]][]> {
  if (letters.length === 0) return [];
  const text = letters.join("");
  const isEvident: Partial<Record<Language, boolean>> = {
    jp: /[\p{sc=Hiragana}\p{sc=Katakana}]/u.test(text),
    kr: /\p{sc=Hangul}/u.test(text),
  };
  const fonts: { pieces: Map<string, string>; fit: number }[] = [];
  for (const language of languages) {
    const pieces = await piecesIn(language, letters);
    fonts.push({ pieces, fit: isEvident[language] ? letters.length + 1 : pieces.size });
  }
  fonts.sort((one, other) => other.fit - one.fit);
  return letters.map((letter) => [letter, fonts.flatMap(({ pieces }) => pieces.get(letter) ?? [])]);
}
