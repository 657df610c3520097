import { emailProblem, toAddress } from "~/platform/text-rules";
import { isTimeZone } from "~/platform/time/zones";
import { plainWords } from "./columns";

const title = /^(mrs?|ms|miss|mx|dr|prof|rev)\.? (?=\S)/i;
const suffix = /^(jr|sr|ii|iii|iv|ph\.?d|m\.?d|esq|cpa|mba|dds|rn|lcsw)\.?$/i;

/** Divides at the first space, and turns "Last, First" round. */
export function splitName(whole: string): { firstName: string; lastName: string } {
  const [before = "", after, ...more] = whole.split(/ ?, ?/).filter(Boolean);
  if (after && !suffix.test(after)) {
    return { firstName: after.replace(title, ""), lastName: [before, ...more].join(", ") };
  }
  const [firstName = "", ...rest] = (after ? whole : before).replace(title, "").split(" ");
  return { firstName, lastName: rest.join(" ") };
}

/** The values of a cell that holds several, as Google and Pipedrive write them. */
export function severalIn(cell: string): string[] {
  return cell
    .split(/:::|[,;\n]| or | \/ /)
    .map((value) => value.trim())
    .filter(Boolean);
}

/** Each address in the cell, as it is stored, whether or not it is well formed. */
export function addressesIn(cell: string): string[] {
  const text = cell.toLowerCase().replaceAll("’", "'").replaceAll("mailto:", "");
  const bracketed = text.match(/(?<=<)[^<>]+(?=>)/g);
  if (bracketed) return bracketed.map(toAddress);
  return severalIn(text).flatMap((value) => {
    const words = value.split(/\s+/);
    return words.every((word) => word.includes("@")) ? words.map(toAddress) : [value];
  });
}

export const isAddress = (text: string) => emailProblem(text) === null;

const zoneNames: [RegExp, string][] = [
  [/^(eastern|e[sd]?t)( standard)?( time)?( us( and)? canada)?$/, "America/New_York"],
  [/^(central|c[sd]?t)( standard)?( time)?( us( and)? canada)?$/, "America/Chicago"],
  [/^(mountain|m[sd]?t)( standard)?( time)?( us( and)? canada)?$/, "America/Denver"],
  [/^(pacific|p[sd]?t)( standard)?( time)?( us( and)? canada)?$/, "America/Los_Angeles"],
  [/^arizona\b/, "America/Phoenix"],
  [/^alaska\b/, "America/Anchorage"],
  [/^hawaii\b/, "Pacific/Honolulu"],
  [/^(uk ireland lisbon time|london|bst)$/, "Europe/London"],
  [/^central european time$/, "Europe/Berlin"],
  [/^sydney\b/, "Australia/Sydney"],
];

export function readTimeZone(cell: string): string | null {
  const words = plainWords(cell);
  const named = zoneNames.find(([pattern]) => pattern.test(words))?.[1];
  return named ?? (cell.length <= 64 && isTimeZone(cell) ? cell : null);
}
