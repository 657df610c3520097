import { createRequire } from "node:module";
import { Font } from "@react-pdf/renderer";
import { packagePath } from "./package-root.server";

const require = createRequire(import.meta.url);

const furtherSubsets = [
  "latin-ext",
  "vietnamese",
  "cyrillic",
  "cyrillic-ext",
  "greek",
  "devanagari",
];
const notoFiles = [
  require.resolve("@fontsource/noto-sans/files/noto-sans-latin-400-normal.woff"),
  ...furtherSubsets.map((subset) =>
    require.resolve(`@fontsource/noto-sans/files/noto-sans-${subset}-400-normal.woff`),
  ),
  require.resolve("@fontsource/noto-sans-arabic/files/noto-sans-arabic-arabic-400-normal.woff"),
  require.resolve("@fontsource/noto-sans-hebrew/files/noto-sans-hebrew-hebrew-400-normal.woff"),
  require.resolve("@fontsource/noto-sans-thai/files/noto-sans-thai-thai-400-normal.woff"),
];

function register(files: string[]): string[] {
  for (const src of files) Font.register({ family: src, src });
  return files;
}

const ownFiles = (face: string) =>
  [`${face}.ttf`, `${face}-extended.ttf`].map((name) => packagePath("fonts", name));

const faces = { serif: register(ownFiles("fraunces")), sans: register(ownFiles("figtree")) };
const noto = register(notoFiles);
Font.registerHyphenationCallback((word) => [word]);

export const sans = faces.sans;

async function canDraw(families: string[], text: string): Promise<boolean> {
  await Promise.all(families.map((fontFamily) => Font.load({ fontFamily })));
  const fonts = families.map((fontFamily) => Font.getFont({ fontFamily }).data);
  return Array.from(text).every((letter) =>
    fonts.some((font) => font?.hasGlyphForCodePoint(letter.codePointAt(0) ?? 0)),
  );
}

/**
 * The first of the texts that can be drawn whole, with its fonts. A letter that no font has would
 * come out as a different one, and a name in two typefaces looks like a mistake.
 */
export async function typeset(face: keyof typeof faces, wanted: string, otherwise: string) {
  for (const text of [wanted.normalize(), otherwise]) {
    for (const fontFamily of [faces[face], noto]) {
      if (await canDraw(fontFamily, text)) return { text, fontFamily };
    }
  }
  return { text: otherwise, fontFamily: noto };
}

/** For text that has to be printed, over several lines if it has them. A "?" marks what no font has. */
export async function typesetAnyway(face: keyof typeof faces, wanted: string) {
  const text = wanted.normalize().replaceAll("\t", " ");
  for (const fontFamily of [faces[face], noto]) {
    if (await canDraw(fontFamily, text.replaceAll("\n", ""))) return { text, fontFamily };
  }
  const fontFamily = [...faces[face], ...noto];
  const letters = [];
  for (const letter of text) {
    letters.push(letter === "\n" || (await canDraw(fontFamily, letter)) ? letter : "?");
  }
  return { text: letters.join(""), fontFamily };
}
