import { emailProblem, toAddress } from "~/platform/text-rules";
import { isTimeZone } from "~/platform/time/zones";
import { plainWords } from "./columns";

const title = /^(mrs?|ms|miss|mx|dr|prof|rev)\.? (?=\S)/i;
const suffix =
  /^(jr|sr|ii|iii|iv|(ph|psy|pharm|m)\.?d|ed\.d|[bm]\.?sc|esq|cpa|mba|dds|rn|lcsw)\.?$/i;

const role =
  /\b(co ?founder|founder|owner|ceo|coo|cfo|cto|cmo|vp|president|director|manager|partner|principal|head of|chief|officer|executive|assistant|coach|consultant|advis[eo]r|strategist|specialist|coordinator|designer|photographer|therapist|attorney|lawyer|realtor|broker|agent|author|speaker|editor|producer|creator|entrepreneur|freelancer|accountant|bookkeeper|marketing|sales|operations|lead|admin|chair(wo)?man)\b/;
const particle = /^(van|von|de[lnr]?|della|d[aiou]s?|l[ae]|ten|ter|st\.?|al|el|bin|mac) /i;

/** Takes a job off the end of a name: "Amy Wu, Founder", "Amy Wu - CEO" or "Amy Wu (Owner)". */
export function splitRole(whole: string): { name: string; role: string | null } {
  const parts = whole.split(/( ?[,(|] ?| [-–—/] )/);
  const at = parts.findIndex((part, index) => index > 0 && role.test(plainWords(part)));
  const name = parts.slice(0, at - 1).join("");
  if (at < 0 || !name) return { name: whole, role: null };
  const job = parts.slice(at).join("");
  return { name, role: parts[at - 1]?.includes("(") ? job.replace(")", "") : job };
}

/** `isDoubtful` says that what was taken for "Last, First" may be a name and something else. */
export function splitName(whole: string) {
  const [before = "", after = "", ...more] = whole.split(/ ?, ?/).filter(Boolean);
  // After a name such as "Amy Wu", capitals such as PMP are a qualification.
  const hasLetters = /^(?:[A-Z]\.?){3,5}$/.test(after) && /\p{Ll} \p{L}/u.test(before);
  if (after && !suffix.test(after) && !hasLetters) {
    return {
      firstName: after.replace(title, ""),
      lastName: [before, ...more].join(", "),
      isDoubtful: before.includes(" ") && !particle.test(before),
    };
  }
  const [firstName = "", ...rest] = (after ? whole : before).replace(title, "").split(" ");
  return { firstName, lastName: rest.join(" "), isDoubtful: false };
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
