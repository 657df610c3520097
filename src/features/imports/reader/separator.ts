import { HEADER_WITHIN_ROWS, type IsKnownHeader } from "./rows";

const SAMPLE_CHARACTERS = 256 * 1024;
const separators = [",", ";", "\t", "|"];

/** The separators on either side of each known column name in the line. */
function besideKnownNames(line: string, isKnown: IsKnownHeader): string[] {
  const parts = line.split(/([,;\t|])/, 2000);
  return parts.flatMap((part, at) =>
    at % 2 === 0 && isKnown(part) ? [parts[at - 1] ?? "", parts[at + 1] ?? ""] : [],
  );
}

/**
 * The character that stands between the column names, or else the commonest. Counting alone would
 * be misled by a title, by decimal commas and by names such as "Park, Ada".
 */
export function findSeparator(text: string, isKnown: IsKnownHeader): string {
  const top = text
    .slice(0, SAMPLE_CHARACTERS)
    .replace(/"[^"]*"/g, (quoted) => quoted.replace(/[,;\t|\r\n]/g, " "))
    .trimStart()
    .split(/[\r\n]+/, HEADER_WITHIN_ROWS);
  const [inHeader = []] = top
    .map((line) => besideKnownNames(line, isKnown))
    .sort((a, b) => b.length - a.length);

  const counts = separators.map((separator) => ({
    separator,
    header: inHeader.filter((one) => one === separator).length,
    lines: top.filter((line) => line.includes(separator)).length,
    total: top.join("").split(separator).length,
  }));
  counts.sort((a, b) => b.header - a.header || b.lines - a.lines || b.total - a.total);
  return counts[0]?.separator ?? ",";
}
