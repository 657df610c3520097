// The Markdown parser has no limits of its own. Deep nesting overflows its stack, and its time
// grows with the square of several things. These are counted here in one pass, without parsing.

const limits = {
  lines: 2000,
  depth: 32,
  markers: 3000,
  columns: 30,
  punctuation: 200,
  marks: 1000,
  openEmphasis: 200,
};

/** What opens a quote, a list item or a footnote, with the space before it. */
const MARKER = /[ \t]*(?:>|(?:[-+*]|\d{1,9}[.)])(?=[ \t]|$)|\[\^(?:\\.|[^\s\\\]])+\]:)/gy;
const DIVIDER = /^ {0,3}([-*])(?:[ \t]*\1){2,}[ \t]*$/;
/** A line that no paragraph goes on through: a blank one, or an item with a bullet. */
const NEW_PARAGRAPH = /^[ \t]*$|^ {0,3}[-+*][ \t]+\S/;
const NUMBERED_ITEM = /^(\d{1,9})[.)][ \t]+\S/;
const INNER_ITEM = /^[ \t]+(?:[-+*]|\d{1,9}[.)])[ \t]/;
/** A run with space on both sides marks nothing, and neither does an underscore within a word. */
const INERT = /(?<![^ \t])(?:\*+|_+|~+)(?![^ \t])|(?<=[a-z\d])_+(?=[a-z\d])/gi;
/** A line to write on, as in "Name:______". It opens nothing, so it counts as one mark. */
const BLANK = /(?<!_)_{4,}(?![^ \t])/g;
const MARK = /[*_~`[\]<]/g;
/** Emphasis around plain words, which nothing can be nested in. */
const CLOSED_EMPHASIS =
  /(?<![^ \t(|])(\*{1,3}|_{1,3}|~~?)[^\s*_~`[\]<\\|][^*_~`[\]<\\|]*(?<!\s)\1(?![^ \t.,;:!?)|–—])/g;
/** Asterisks that touch letters on their inner side need no space outside, as in Chinese. */
const UNSPACED_EMPHASIS = /(?<![*\\])(\*\*?)[\p{L}\d][^*_~`[\]<\\|]*(?<=[\p{L}\d])\1(?!\*)/gu;
/** A link that holds no other mark, so that emphasis around it is as plain as around a word. */
const PLAIN_LINK = /\[[^*_~`[\]<\\|]*\]\([^\s*_~`[\]<\\|()]*\)/g;
const ESCAPED_BRACKET = /\\[\\[]/g;
/** Brackets that are soon closed, with nothing between them that could hide the closing one. */
const CLOSED_BRACKETS = /\[[^[\]\\`<]{0,200}\]/g;
/** After an open bracket, the parser looks back to it from every word. So much text costs a mark. */
const CHARACTERS_PER_MARK = 8;
/** The parser looks ahead from each of these for the end of a web address. */
const PUNCTUATION = /[!"&')*,.:;?\]_~]/g;

const countIn = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;
const figure = (limit: number): string => limit.toLocaleString("en-US");

function markersOf(line: string): string[] {
  return DIVIDER.test(line) ? [] : (line.match(MARKER) ?? []);
}

/** Each marker is a level, and so may be every two columns of indentation before it. */
function depthOf(markers: string[]): number {
  const indentOf = (marker: string) =>
    marker.replaceAll("\t", "    ").length - marker.trimStart().length;
  return markers.reduce((depth, marker) => depth + 1 + Math.floor(indentOf(marker) / 2), 0);
}

function lineProblem(line: string): string | null {
  if (depthOf(markersOf(line)) > limits.depth) {
    return "has too many quotes or lists inside one another. Use fewer levels";
  }
  if (countIn(line, /\|/g) > limits.columns + 1) {
    return `has too many | signs. A table can have ${limits.columns} columns`;
  }
  const isCrowded = (word: string) => countIn(word, PUNCTUATION) > limits.punctuation;
  return line.split(/[ \t]/).some(isCrowded)
    ? `has over ${limits.punctuation} punctuation marks without a space. Remove some`
    : null;
}

/** Each mark may be compared with every other in its paragraph, and costs a little by itself. */
const costOf = (marks: number): number => marks * (marks + 100);

function openEmphasisIn(line: string): number {
  const rest = line.replace(PLAIN_LINK, "(link)").replace(CLOSED_EMPHASIS, "");
  return countIn(rest.replace(UNSPACED_EMPHASIS, ""), /[*_~]/g);
}

/** A number other than 1 begins an item only after a blank line or another item. */
function beginsNumberedItem(line: string, mayBeAnyNumber: boolean): boolean {
  const number = NUMBERED_ITEM.exec(line)?.[1];
  return number === "1" || (number !== undefined && mayBeAnyNumber);
}

/** The number of the line at which the formatting marks become too many, if they do. */
function overformattedAt(lines: string[]): number | null {
  const newParagraph = () => ({ marks: 0, openEmphasis: 0, isInBracket: false });
  let [spent, paragraph] = [0, newParagraph()];
  let [isInList, followsBlank] = [false, true];
  for (const [index, line] of lines.entries()) {
    const isItem = beginsNumberedItem(line, isInList || followsBlank);
    isInList = isItem || (isInList && INNER_ITEM.test(line));
    followsBlank = /^[ \t]*$/.test(line);
    if (isItem || NEW_PARAGRAPH.test(line)) {
      spent += costOf(paragraph.marks);
      paragraph = newParagraph();
    }
    const marked = line.replace(INERT, "").replace(BLANK, "_");
    paragraph.marks += countIn(marked, MARK);
    paragraph.openEmphasis += openEmphasisIn(marked);
    paragraph.isInBracket ||= line
      .replace(CLOSED_BRACKETS, "")
      .replace(ESCAPED_BRACKET, "")
      .includes("[");
    if (paragraph.isInBracket) paragraph.marks += (line.length + 1) / CHARACTERS_PER_MARK;

    const isTooSlow = spent + costOf(paragraph.marks) > costOf(limits.marks);
    if (isTooSlow || paragraph.openEmphasis > limits.openEmphasis) return index + 1;
  }
  return null;
}

/** Why a page could not show this Markdown promptly, in the writer's words, or null. */
export function markdownProblem(text: string): string | null {
  const lines = text.split(/\r\n?|\n/);
  if (lines.length > limits.lines) return `Use at most ${figure(limits.lines)} lines`;
  for (const [index, line] of lines.entries()) {
    const problem = lineProblem(line);
    if (problem) return `Line ${figure(index + 1)} ${problem}`;
  }
  if (lines.flatMap(markersOf).length > limits.markers) {
    return `Use at most ${figure(limits.markers)} list items and levels of quotes in all`;
  }
  const line = overformattedAt(lines);
  return line === null
    ? null
    : `By line ${figure(line)} there are too many formatting marks, such as *, or a [ is left open too long. Remove some, or add blank lines between paragraphs`;
}
