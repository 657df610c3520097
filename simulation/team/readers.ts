// What a person believes who has read each notice, email or preview, and knows nothing else.
import { type Day, dayOf, type Pause } from "../model";
import { type Calendar, calendarFrom } from "./model";

/** One placement, as its reader understands it. */
export type Belief = {
  client: number;
  assistant: number;
  isStandIn: boolean;
  first: Day;
  last: Day | null;
  hours: { from: Day; hours: number }[];
  pauses: Pause[];
};

const DATE = String.raw`\w{3} \d+, \d{4}`;
export const readDay = (text: string): Day => dayOf(`${text} UTC`);

/** In a pattern, "(DATE)" stands for a date as the product writes it. */
const pattern = (source: string, flags = "") => new RegExp(source.replaceAll("DATE", DATE), flags);

export const believedHoursOn = ({ hours }: Belief, day: Day) =>
  (hours.findLast(({ from }) => from <= day) ?? hours[0])?.hours ?? 0;

export function believedCalendar(belief: Belief, today: Day): Calendar {
  return calendarFrom(today, (day) => {
    if (day < belief.first || day > (belief.last ?? day)) return 0;
    const isPaused = belief.pauses.some(({ from, to }) => from <= day && day <= (to ?? day));
    return believedHoursOn(belief, day) * (isPaused ? -1 : 1);
  });
}

const HOURS = pattern(String.raw`(\d+) hours? a week|then (\d+) from (DATE)`, "g");
const readHours = (text: string) =>
  [...text.matchAll(HOURS)].map(([, now, later, from]) => ({
    from: from ? readDay(from) : 0,
    hours: Number(now ?? later),
  }));

const PAUSES = pattern("from (DATE)( through the last day| until it resumes on (DATE))?", "g");
const readPauses = (text: string, last: Day | null): Pause[] =>
  [...text.matchAll(PAUSES)].map(([, from = "", until, back]) => ({
    from: readDay(from),
    to: back ? readDay(back) - 1 : until ? last : null,
  }));

type Parts = Partial<Record<"role" | "first" | "last" | "hours" | "pauses", string>>;
type Meaning = "added" | "gone" | "first" | "last" | "hours" | "pauses" | "nothing";
type Grammar = [Meaning, RegExp][];

const grammar = (...rules: [Meaning, string][]): Grammar =>
  rules.map(([meaning, source]) => [meaning, pattern(`^${source}$`)]);

const DAYS = "(?: from (?:today|(?<first>DATE)))?(?: to (?<last>DATE))?";
const DOING = String.raw`(?<role>a stand-in for|working with) \w+`;
const ROLE = "(?<role> as a stand-in|)";

export const ofNotices = grammar(
  ["added", `You (?:will be|are now) ${DOING}${DAYS}, for (?<hours>.*)`],
  ["gone", `You will not be ${DOING}${DAYS} after all`],
  ["gone", `You are no longer ${DOING}`],
  ["first", String.raw`You start (?<role>as a stand-in for|with) \w+ on (?<first>DATE)`],
  ["last", String.raw`You are staying (?<role>with) \w+, and no longer have a last day`],
  ["last", String.raw`Your last day (?<role>as a stand-in for|with) \w+ is (?<last>DATE)`],
  ["hours", String.raw`(?<role>As a stand-in for|With) \w+, you now have (?<hours>.*)`],
  ["pauses", String.raw`\w+’s service is paused (?<pauses>.*)`],
  ["pauses", String.raw`None of your coming days with \w+ is paused`],
  ["nothing", "Please update the client’s handbook and tasks before then"],
);

export const ofPreviews = grammar(
  ["added", String.raw`\w+ works${ROLE}${DAYS}, for (?<hours>.*)`],
  ["gone", String.raw`\w+ does not start${ROLE} on (?<first>DATE)(?:, unless .*)?`],
  ["gone", String.raw`\w+ stops working${ROLE} and loses access immediately`],
  ["first", String.raw`\w+ now starts${ROLE} on (?<first>DATE)`],
  ["last", String.raw`\w+’s last day${ROLE} is (?<last>DATE)`],
  ["last", String.raw`\w+ stays on, with no last day`],
  ["hours", String.raw`\w+ now has (?<hours>.*)`],
  ["pauses", String.raw`\w+ has no access while service is paused, (?<pauses>.*)`],
  ["pauses", String.raw`\w+ has no paused days ahead`],
);

function revise(belief: Belief, meaning: Meaning, parts: Parts): Belief {
  const { first = "", last, hours = "", pauses = "" } = parts;
  if (meaning === "first") return { ...belief, first: readDay(first) };
  if (meaning === "last") return { ...belief, last: last ? readDay(last) : null };
  if (meaning === "hours") return { ...belief, hours: readHours(hours) };
  return { ...belief, pauses: readPauses(pauses, belief.last) };
}

/** `pauses` are those that the reader of a new placement knows of without being told. */
type About = Pick<Belief, "client" | "assistant" | "pauses">;

function readSentence(beliefs: Belief[], about: About, rules: Grammar, sentence: string) {
  const [meaning, rule] = rules.find(([, one]) => one.test(sentence)) ?? [];
  if (!meaning || !rule) throw new Error(`The simulation cannot read “${sentence}”.`);
  if (meaning === "nothing") return [beliefs];
  const parts: Parts = rule.exec(sentence)?.groups ?? {};
  const isStandIn = parts.role?.includes("stand-in");
  const first = parts.first ? readDay(parts.first) : 0;
  if (meaning === "added") {
    const days = { first, last: parts.last ? readDay(parts.last) : null };
    const hours = readHours(parts.hours ?? "");
    return [[...beliefs, { ...about, ...days, hours, isStandIn: isStandIn ?? false }]];
  }
  return beliefs
    .filter(({ client, assistant }) => client === about.client && assistant === about.assistant)
    .filter((belief) => belief.isStandIn === (isStandIn ?? belief.isStandIn))
    .filter((belief) => meaning !== "gone" || !first || belief.first === first)
    .map((meant) =>
      beliefs.flatMap((one) => {
        if (one !== meant) return [one];
        return meaning === "gone" ? [] : [revise(one, meaning, parts)];
      }),
    );
}

/**
 * An assistant can have two placements with one client, so this gives each way to understand the
 * text. It gives none if the text is about a placement that the reader never heard of.
 */
export function read(readings: Belief[][], about: About, rules: Grammar, text: string) {
  return text
    .split(/\.(?: |$)/)
    .filter(Boolean)
    .reduce(
      (all, sentence) => all.flatMap((beliefs) => readSentence(beliefs, about, rules, sentence)),
      readings,
    );
}

/** A line of "Your team" in a client's email. `role` is "Away", "Standing in for Ana", or empty. */
export type Card = { name: string; role: string; first: Day; last: Day | null };

const CARDS = pattern(
  String.raw`Your team\s+(\w+)\s+(?:From|Since|(Away|Standing in for \w+):) (DATE)(?:(, until| to) (DATE))?`,
  "gi",
);

export const readCards = (text: string): Card[] =>
  [...text.matchAll(CARDS)].map(([, name = "", role = "", first = "", , last]) => ({
    ...{ name, role, first: readDay(first) },
    last: last ? readDay(last) : role ? readDay(first) : null,
  }));
