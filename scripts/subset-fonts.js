// Cuts the files in fonts/ from the full typefaces. Run it after changing a weight or the alphabet.
import { readFileSync, writeFileSync } from "node:fs";
// @ts-expect-error -- the package has no types
import untypedSubsetFont from "subset-font";

/** @typedef {(font: Buffer, text: string, options: object) => Promise<Buffer>} SubsetFont */
// oxlint-disable-next-line typescript/no-unsafe-assignment -- typed by the line above
const subsetFont = /** @type {SubsetFont} */ (untypedSubsetFont);

const figtreePackage = import.meta.resolve("@fontsource-variable/figtree");
const frauncesPackage = import.meta.resolve("@fontsource-variable/fraunces");

/** @param {number} first @param {number} last */
const range = (first, last) =>
  String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, step) => first + step));

// Keep this in step with the unicode-range rules in src/ui/styles/fonts.css.
const latin = range(0x20, 0x7e) + range(0xa0, 0xff) + "ıŒœ–—‘’“”•…€™−";
const extended = range(0x100, 0x17f) + range(0x218, 0x21b);

const fraunces = { wght: 370, opsz: { min: 18, max: 64 } };
const print = { wght: 400, opsz: 48 };

/** @type {[name: string, source: string, axes: object][]} */
const cuts = [
  ["figtree.woff2", "figtree-latin-wght-normal", { wght: { min: 400, max: 700 } }],
  ["fraunces.woff2", "fraunces-latin-opsz-normal", fraunces],
  ["fraunces-italic.woff2", "fraunces-latin-opsz-italic", { wght: 360, opsz: 48 }],
  ["figtree-extended.woff2", "figtree-latin-ext-wght-normal", { wght: { min: 400, max: 700 } }],
  ["fraunces-extended.woff2", "fraunces-latin-ext-opsz-normal", fraunces],
  // PDFs and share images are drawn on the server, which needs fonts without axes.
  ["figtree.ttf", "figtree-latin-wght-normal", { wght: 400 }],
  ["fraunces.ttf", "fraunces-latin-opsz-normal", print],
  ["figtree-extended.ttf", "figtree-latin-ext-wght-normal", { wght: 400 }],
  ["fraunces-extended.ttf", "fraunces-latin-ext-opsz-normal", print],
];

for (const [name, source, variationAxes] of cuts) {
  const typeface = source.startsWith("figtree") ? figtreePackage : frauncesPackage;
  const full = readFileSync(new URL(`files/${source}.woff2`, typeface));
  const cut = await subsetFont(full, name.includes("extended") ? extended : latin, {
    targetFormat: name.endsWith(".ttf") ? "sfnt" : "woff2",
    variationAxes,
  });
  writeFileSync(`fonts/${name}`, cut);
  console.log(`${name}: ${(cut.length / 1000).toFixed(1)} kB`);
}
