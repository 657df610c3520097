import type { TaskId } from "~/features/site/blueprint/tasks";
import type { WorkKind } from "../model";

type Starter = {
  title: string;
  kind: WorkKind;
  /** What the client gets, and then the lines that a good brief fills in. */
  details: string;
  /** An RRULE. */
  repeat: string | null;
};

const WORKDAYS = "FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR";
const weeklyOn = (day: string) => `FREQ=WEEKLY;BYDAY=${day}`;

const starter = (title: string, kind: WorkKind, repeat: string | null, ...lines: string[]) => {
  const [outcome, ...prompts] = lines;
  const details = `${outcome}\n\n${prompts.map((prompt) => `${prompt}: `).join("\n")}`;
  return { title, kind, repeat, details };
};

/** Every task of the delegation blueprint has one, under its own id. */
export const starters = {
  inbox: starter(
    "Sort my inbox",
    "inbox",
    WORKDAYS,
    "Archive the noise, draft replies to routine email, and leave me a short list of what only I can answer.",
    "Which inbox",
    "Always show me email from",
    "You can answer without asking me",
    "Have it ready by",
  ),
  followUps: starter(
    "Follow up on open leads and proposals",
    "inbox",
    weeklyOn("TU"),
    "Write to everyone who has gone quiet, and tell me who replied and who needs a call.",
    "Where the leads are listed",
    "Follow up after this many days",
    "A message of mine to copy the tone from",
    "Do not contact",
  ),
  scheduling: starter(
    "Tidy next week’s calendar",
    "calendar",
    weeklyOn("FR"),
    "Confirm each meeting, fix clashes, and add missing links and travel time.",
    "Hours when I take meetings",
    "Time to keep free",
    "Meetings you can move without asking me",
  ),
  travel: starter(
    "Plan my next trip",
    "calendar",
    null,
    "Send me two options for travel and a hotel. Once I choose, book it and put the details on my calendar.",
    "Where and when",
    "I must arrive by",
    "Budget",
    "Airline, seat and hotel preferences",
  ),
  meetingNotes: starter(
    "Brief me on this week’s meetings",
    "calendar",
    weeklyOn("MO"),
    "For each meeting, write a few lines on who is coming, what we last agreed and what is to be decided.",
    "Which meetings need a brief",
    "Where earlier notes are",
    "Where to put the briefs",
  ),
  support: starter(
    "Answer customer questions",
    "clients",
    WORKDAYS,
    "Reply to every new question, and keep a list of the ones that come up often.",
    "Where questions arrive",
    "Where to find our answers and policies",
    "Reply within",
    "Always pass on to me",
  ),
  onboarding: starter(
    "Welcome a new client",
    "clients",
    null,
    "Send the welcome email and paperwork, set up their folder, and book our first call.",
    "Client’s name and email",
    "What they bought",
    "Templates to use",
    "Book the first call by",
  ),
  refunds: starter(
    "Handle refunds and complaints",
    "clients",
    weeklyOn("MO,TH"),
    "Settle each open request, and tell me what went wrong and what you offered.",
    "Where requests arrive",
    "Our refund policy",
    "You can refund without asking me, up to",
  ),
  captions: starter(
    "Draft next week’s social posts",
    "content",
    weeklyOn("WE"),
    "Write the captions and make the graphics, ready for me to approve in one sitting.",
    "Channels, and how many posts for each",
    "What to promote",
    "Three posts that sound like me",
    "Where the photos and brand files are",
  ),
  newsletter: starter(
    "Draft my newsletter",
    "content",
    "FREQ=MONTHLY;BYDAY=1TU",
    "Turn my notes into a draft, check every link, and send me a test before it goes out.",
    "Where my notes are",
    "What readers should do next",
    "A past issue that I like",
    "Our email tool",
  ),
  posting: starter(
    "Schedule posts and answer comments",
    "marketing",
    weeklyOn("MO,WE,FR"),
    "Schedule the approved posts, answer comments and messages, and tell me about anyone who wants to buy.",
    "Channels",
    "Where the approved posts are",
    "Always pass on to me",
  ),
  campaigns: starter(
    "Make the checklist for my next launch",
    "marketing",
    null,
    "Work back from launch day, and list every email, post, ad and page with an owner and a date.",
    "What is launching, and when",
    "Who else is involved",
    "Budget for ads",
    "What we did last time",
  ),
  reports: starter(
    "Send me last week’s numbers",
    "marketing",
    weeklyOn("MO"),
    "Put the numbers in one table beside the week before, with a line on what changed most.",
    "The numbers that I care about",
    "Where each one comes from",
    "Where to keep the table",
  ),
  invoices: starter(
    "Chase unpaid invoices",
    "operations",
    weeklyOn("TH"),
    "Send a friendly reminder for each late invoice, and tell me what is still owed and by whom.",
    "Where the invoices are",
    "Remind after this many days",
    "Ask me before writing to",
  ),
  vendors: starter(
    "Check in with vendors and contractors",
    "operations",
    weeklyOn("WE"),
    "Ask each one where their work stands, and tell me about anything that will be late or cost more.",
    "Who, and what each one owes us",
    "Dates that cannot slip",
    "You can approve without asking me, up to",
  ),
  research: starter(
    "Research three options and recommend one",
    "research",
    null,
    "Compare the best three in a short table, with prices and links, and say which you would choose.",
    "What I am looking for",
    "It must have",
    "Budget",
    "Stop after this many hours",
  ),
  receipts: starter(
    "File this month’s receipts",
    "operations",
    "FREQ=MONTHLY;BYMONTHDAY=-1",
    "Match each charge to its receipt, file them, and list any that are missing.",
    "Which cards and accounts",
    "Where receipts arrive",
    "Where to file them, and who to tell",
  ),
  appointment: starter(
    "Book the appointment I keep putting off",
    "personal",
    null,
    "Book it, and put it on my calendar with the address and anything that I need to bring.",
    "What it is for, and with whom",
    "Days and times that work",
    "Near which address",
  ),
} satisfies Record<TaskId, Starter> & Record<string, Starter>;

export type StarterKey = keyof typeof starters;
export const starterKeys = Object.keys(starters) as [StarterKey, ...StarterKey[]];

/** What every client is offered. The rest are offered only to a client whose blueprint names them. */
export const dozen: StarterKey[] = [
  ...(["inbox", "scheduling", "research", "invoices", "travel", "appointment"] as const),
  ...(["followUps", "captions", "receipts", "support", "reports", "meetingNotes"] as const),
];
