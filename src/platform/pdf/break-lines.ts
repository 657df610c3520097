const words = new Intl.Segmenter("en", { granularity: "word" });
const letters = new Intl.Segmenter("en", { granularity: "grapheme" });

const beginsUnspacedWord = /^[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u;

/** Chinese, Japanese and Thai put no spaces between words. Punctuation stays with its word. */
function unspacedWordsOf(text: string): string[] {
  const found: string[] = [];
  for (const { segment } of words.segment(text)) {
    const mayBreak = beginsUnspacedWord.test(segment) && !/\p{Ps}$/u.test(found.at(-1) ?? "");
    found.push(mayBreak ? segment : (found.pop() ?? "") + segment);
  }
  return found;
}

/** Each is tried only on a part that the one before left too wide for a line of its own. */
const cuts: ((text: string) => string[])[] = [
  (text) => text.split(/(?<= )(?! )/).flatMap(unspacedWordsOf),
  (text) => text.split(/(?<=[/?&=_@-])(?!\/)/),
  (text) => Array.from(letters.segment(text), ({ segment }) => segment),
];

/**
 * Cuts a paragraph into lines that, joined, spell it exactly. The PDF library's own breaking cuts a
 * word wherever its font changes, and lets one that is wider than its column run out of it.
 */
export function breakLines(
  paragraph: string,
  width: number,
  measure: (text: string) => number,
): string[] {
  const lines: string[] = [];
  let [line, used] = ["", 0];

  function place(part: string, depth: number) {
    const needed = measure(part.trimEnd());
    const cut = cuts[depth];
    if (cut && needed > width) {
      for (const smaller of cut(part)) place(smaller, depth + 1);
      return;
    }
    if (line !== "" && needed > 0 && used + needed > width) {
      lines.push(line);
      [line, used] = ["", 0];
    }
    line += part;
    used += measure(part);
  }

  place(paragraph, 0);
  return [...lines, line];
}
