import { z } from "zod";

const listOf = (one: string) => new RegExp(`^${one}(,${one}){0,30}$`);
const WEEKDAY = "(MO|TU|WE|TH|FR|SA|SU)";

/** A task is due on a day, so the parts that name a time are left out. */
const allowedParts: Record<string, [form: RegExp, advice: string]> = {
  FREQ: [/^(DAILY|WEEKLY|MONTHLY|YEARLY)$/, "DAILY, WEEKLY, MONTHLY or YEARLY"],
  INTERVAL: [/^[1-9]\d?$/, "from 1 to 99"],
  COUNT: [/^([1-9]\d?|[1-4]\d\d|500)$/, "from 1 to 500"],
  UNTIL: [/^20\d{6}(T\d{6}Z?)?$/, "a date such as 20271231"],
  BYDAY: [listOf(`([+-]?[1-5])?${WEEKDAY}`), "days such as MO,TH or -1FR"],
  BYMONTHDAY: [listOf("-?([1-9]|[12]\\d|3[01])"), "days from 1 to 31, or -1 for the last"],
  BYMONTH: [listOf("([1-9]|1[0-2])"), "months from 1 to 12"],
  BYSETPOS: [listOf("-?[1-9]\\d?"), "places such as 1 or -1"],
  WKST: [new RegExp(`^${WEEKDAY}$`), "a day such as MO"],
};

const pairsOf = (rule: string) =>
  rule.split(";").map((part): [string, string] => {
    const [name = "", ...value] = part.split("=");
    return [name, value.join("=")];
  });

export const readParts = (rule: string): Record<string, string> =>
  Object.fromEntries(pairsOf(rule));

export const dateOfUntil = (until: string) => until.replace(/^(\d{4})(\d\d)(\d\d).*/, "$1-$2-$3");

export const tidyRule = (typed: string) =>
  typed
    .replace(/\s/g, "")
    .toUpperCase()
    .replace(/^RRULE:|;+$/g, "");

/** What is wrong with a tidied rule, or null. */
export function ruleProblem(rule: string): string | null {
  const parts = readParts(rule);
  if (!parts.FREQ) return "Give an RRULE, such as FREQ=WEEKLY;BYDAY=MO,TH";
  if (Object.keys(parts).length < pairsOf(rule).length) return "Give each part of the rule once";
  for (const [name, value] of pairsOf(rule)) {
    const allowed = Object.hasOwn(allowedParts, name) ? allowedParts[name] : undefined;
    if (!allowed) return `A rule can have only ${Object.keys(allowedParts).join(", ")}`;
    if (!allowed[0].test(value)) return `${name} must be ${allowed[1]}`;
  }
  const { FREQ, COUNT, UNTIL, BYDAY = "", BYMONTHDAY, BYMONTH, BYSETPOS } = parts;
  if (COUNT && UNTIL) return "Give COUNT or UNTIL, but not both";
  if (UNTIL && !z.iso.date().safeParse(dateOfUntil(UNTIL)).success)
    return "UNTIL must be a date such as 20271231";
  if (/\d/.test(BYDAY) && ["DAILY", "WEEKLY"].includes(FREQ))
    return "A numbered day, such as -1FR, needs FREQ=MONTHLY or YEARLY";
  if (BYMONTHDAY && FREQ === "WEEKLY") return "BYMONTHDAY does not go with FREQ=WEEKLY";
  if (BYSETPOS && !(BYDAY || BYMONTHDAY || BYMONTH)) return "BYSETPOS needs days to choose from";
  return null;
}
