import type { Priority, Stage } from "~/features/clients/model";
import { normalizePhone } from "~/features/clients/phone";
import { toWebAddress } from "~/platform/text-rules";
import { plainWords, recognizeHeader, spelled, type Spellings } from "../reader/columns";

const stageSpellings: Spellings<Stage> = {
  lead: spelled(
    "(new |warm |cold |hot )?leads?|new|open|prospect|[ei]nquiry|contacted|subscriber",
    "in progress|connected|attempted to contact|(marketing |sales )?qualified( lead)?",
  ),
  assessment_scheduled: spelled(
    "((assessment|(discovery )?call|meeting|appointment) )?(scheduled|booked)",
  ),
  assessment_completed: spelled(
    "(assessment|(discovery )?call|meeting) (completed?|done|held)|assessed|proposal( sent)?",
  ),
  onboarding: spelled("on boarding|signed|contract signed"),
  active: spelled("(active|current)( client| customer)?|client|customer|(closed )?won|paying"),
  paused: spelled("paused?|on (hold|pause)|hold"),
  churned: spelled(
    "churn(ed)?|cancell?ed|(closed )?lost|(former|past|ex) (client|customer)|former",
  ),
};

const prioritySpellings: Spellings<Priority> = {
  high: spelled("h|hi|high(est)?( priority)?|urgent|hot|top|vip"),
  medium: spelled("m|med|mid|medium( priority)?|normal|warm"),
  low: spelled("l|lo|low(est)?( priority)?|cold"),
};

export const readStage = (cell: string) =>
  // People number their stages to sort them, as in "3. Onboarding".
  recognizeHeader(stageSpellings, cell.replace(/^\d+\W+/, ""))?.field ?? null;

export const readPriority = (cell: string) =>
  recognizeHeader(prioritySpellings, cell)?.field ?? null;

export function readYesOrNo(cell: string): boolean | null {
  const word = plainWords(cell);
  if (/^(yes|y|true|1|x|archived)$/.test(word)) return true;
  return /^(no|n|false|0)$/.test(word) ? false : null;
}

export const readId = (cell: string) =>
  /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i.test(cell) ? cell.toLowerCase() : null;

export const readWebAddress = (cell: string) =>
  cell.length <= 300 ? toWebAddress(cell.split(" ::: ")[0] ?? "") : null;

const northAmerican = /^(?:\+?1[ .-]?)?\(?([2-9]\d\d)\)?[ .-]?(\d{3})[ .-]?(\d{4})(?:\.0+)?$/;

export function readPhone(typed: string): string | null {
  // Most numbers have this shape, and the library is the slowest part of reading a large file.
  const plain = northAmerican.exec(typed);
  if (plain) return `+1${plain.slice(1).join("")}`;
  // A spreadsheet that shows 4.15556E+09 has dropped digits.
  if (typed.length > 60 || /fax|\de\+?\d+$/i.test(typed)) return null;
  const phone = normalizePhone(typed);
  // No American area code begins with 0 or 1: this is a local number from somewhere else.
  return phone && !/^\+1[01]/.test(phone) ? phone : null;
}
