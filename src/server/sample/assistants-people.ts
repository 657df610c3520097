import type { AssistantStatus, Region } from "~/features/assistants/model";
import { startingSkills } from "~/features/assistants/skills/model";

const skillsAt = (...places: number[]) =>
  startingSkills.filter((_, place) => places.includes(place)).map(({ name }) => name);

const toolsBySkill: Record<string, string> = {
  "Executive support": "Notion",
  Operations: "QuickBooks",
  "Calendar and inbox": "Calendly",
  "Content coordination": "Canva",
  "Customer service": "Shopify",
};

const secondLanguages: Record<string, string> = {
  bogota: "Spanish",
  lisbon: "Portuguese",
  nairobi: "Swahili",
  manila: "Filipino",
};

const homes = {
  chicago: ["America/Chicago", "us"],
  newYork: ["America/New_York", "us"],
  denver: ["America/Denver", "us"],
  bogota: ["America/Bogota", "americas"],
  lisbon: ["Europe/Lisbon", "europe"],
  nairobi: ["Africa/Nairobi", "africa"],
  manila: ["Asia/Manila", "asia_pacific"],
} satisfies Record<string, [string, Region]>;

function person(
  name: string,
  home: keyof typeof homes,
  [hoursPerWeek, dollarsPerHour]: [number, number],
  skillList: string[],
  bio: string,
) {
  const [timeZone, region] = homes[home];
  const email = `${name.toLowerCase().replace(" ", ".")}@example.com`;
  return {
    ...{ name, email, timeZone, region, hoursPerWeek, dollarsPerHour, bio },
    skills: skillList,
    tools: ["Gmail", ...skillList.flatMap((skill) => toolsBySkill[skill] ?? [])],
    languages: ["English"].concat(secondLanguages[home] ?? []),
  };
}

type SampleAssistant = ReturnType<typeof person> & {
  status: AssistantStatus;
  /** Hours a week, by business. */
  clients?: Record<string, number>;
};

/** Invented people. The first is the one who can sign in. */
// prettier-ignore
export const sampleAssistants: SampleAssistant[] = [
  { ...person("Inés Montoya", "bogota", [40, 24], skillsAt(0, 2, 3), "Six years beside founders in design and law. I like an empty inbox and a calendar with room to think."),
    status: "available", clients: { "Weiss & Field": 12, "Vega Bridal": 10, "Thalassa Swimwear": 8 } },
  { ...person("Amara Obi", "nairobi", [35, 21], skillsAt(1, 2, 6), "Ran support for an online shop with 900 orders a month, and wrote its playbook."),
    status: "busy", clients: { "Okafor Legal": 18, "Fjell Knitwear": 17 } },
  { ...person("June Takeda", "denver", [30, 32], skillsAt(0, 1, 3), "A former chief of staff who turns a week of loose ends into one page."),
    status: "available", clients: { "Mehta Financial Coaching": 18 } },
  { ...person("Bianca Reyes", "manila", [30, 18], skillsAt(4, 5, 6), "Plans, writes and schedules content for small brands, on American hours."),
    status: "busy", clients: { "Maison Celeste": 18, "Saffron Table Catering": 9, "Thalassa Swimwear": 6 } },
  { ...person("Dalia Ferreira", "lisbon", [25, 26], skillsAt(1, 3, 5), "Keeps studios and clinics running: bookings, suppliers and the monthly newsletter."),
    status: "available", clients: { "Arai Acupuncture": 9, "Little Fern Nursery": 9 } },
  { ...person("Nell Whitaker", "newYork", [20, 30], skillsAt(0, 2), "Ten years as an executive assistant in publishing."), status: "on_leave" },
  { ...person("Priya Raman", "chicago", [30, 27], skillsAt(1, 2, 3), "Moving from office management to remote work. Loves a checklist."), status: "training" },
  { ...person("Thandi Mokoena", "nairobi", [40, 19], skillsAt(4, 6), "Supported a travel company’s customers by chat, email and phone."), status: "training" },
  { ...person("Carys Bell", "newYork", [20, 28], skillsAt(2, 3), "Looked after two of our first clients."),
    status: "inactive", clients: { "Olander Interiors": 10, "Calloway Books": 9 } },
];

/** Newer assistants with free hours, each with the owner's note on why they suit a client. */
// prettier-ignore
export const sampleCandidates = [
  { ...person("Grace Halloran", "newYork", [40, 29], skillsAt(0, 1, 2, 3), "Eight years running the office of an architecture firm. I answer the same day, and write things down."),
    why: "The calmest inbox I have seen. Her test replies sounded like you on the first try." },
  { ...person("Valentina Cruz", "bogota", [40, 22], skillsAt(1, 2, 3, 4, 5), "I looked after bookings, suppliers and the newsletter for a boutique hotel, in English and Spanish."),
    why: "Spots what is about to slip before you do, and is at her desk for most of your day." },
  { ...person("Naomi Park", "chicago", [35, 28], skillsAt(1, 2, 3, 5, 6), "Came from the front desk of a busy clinic, where no one was left waiting for an answer."),
    why: "Warm and quick with customers. She turned your ten usual questions into saved replies." },
  { ...person("Hollis Grant", "denver", [30, 26], skillsAt(2, 3, 4, 5, 6), "A former shop manager who writes well, and likes a content calendar that is a month ahead."),
    why: "Knows retail from the inside, and writes the best copy of anyone we tested." },
] as const;

// prettier-ignore
export const sampleApplicants = [
  { ...person("Lucia Ferraro", "bogota", [30, 22], skillsAt(0, 3), "Four years with the two founders of a software company: travel, board reports and a very full calendar."), step: "test_task" },
  { ...person("Mae Villanueva", "manila", [40, 16], skillsAt(2, 6), "I led a support team of five for a skincare brand, and would like to work closely with one or two founders."), step: "screening" },
  { ...person("Harriet Cole", "chicago", [20, 34], skillsAt(1, 4, 5), "I ran operations and the newsletter for a wedding planner until she retired."), step: "applied" },
] as const;
