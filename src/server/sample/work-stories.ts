import type { NewTask } from "~/features/workspace/tasks/add-task.server";
import type { TaskStatus, WorkKind } from "~/features/workspace/model";

export type Speaker = "client" | "colleague" | "assistant" | "owner";

/** How many working days ago, the hour in UTC, who speaks, the words, and what else happens. */
export type Line = [number, number, Speaker, string, (TaskStatus | "private")?];

export type Story = {
  business: string;
  /** Without a task, the lines are in the client's running conversation. */
  task?: NewTask & { by: [daysAgo: number, hour: number, Speaker]; dueIn?: number; file?: string };
  lines: Line[];
};

export const sampleColleague = { name: "Theo Field", email: "theo@example.com" };

/** This client has stopped delegating, so the owner's view has someone to show. */
export const QUIET_BUSINESS = "Little Fern Nursery";

export const sampleFiles: Record<string, string> = {
  "site-visits.csv":
    "Project,Address,Contact\nAlder House,12 Alder Lane,555-0142\nThe Loft,8 Mill Street,555-0177\n",
};

/** What the routine work in the sample's time entries counts as. */
export const kindOfNote: Record<string, WorkKind> = {
  "Inbox and calendar": "inbox",
  "Replies to new inquiries": "inbox",
  "Supplier follow-ups": "operations",
  "Invoices to the bookkeeper": "operations",
  "Newsletter draft": "content",
  "Travel and bookings": "calendar",
  "Cleaning up the client list": "operations",
  "Next week’s schedule": "calendar",
  "Research for the spring launch": "research",
  "Customer replies": "clients",
};

// prettier-ignore
export const stories: Story[] = [
  { business: "Weiss & Field",
    task: { title: "Send last month’s supplier invoices to the bookkeeper", kind: "operations", by: [5, 13, "client"], dueIn: -4 },
    lines: [[3, 16, "assistant", "All 14 are sent. The tile supplier billed us twice, so I asked for a credit note.", "done"],
      [3, 21, "client", "Good catch, thank you!"]] },
  { business: "Weiss & Field",
    task: { title: "Confirm next week’s site visits", details: "Call each contact in the list, and leave an hour of travel on either side.",
      kind: "calendar", repeat: "FREQ=WEEKLY", file: "site-visits.csv", by: [4, 12, "client"], dueIn: 0 },
    lines: [[1, 19, "assistant", "Alder House is confirmed. I’m waiting for a call back from The Loft.", "doing"]] },
  { business: "Weiss & Field",
    task: { title: "Book travel for the Chicago trade show", details: "Two nights, close to the hall: https://example.com/show",
      kind: "calendar", priority: "urgent", by: [3, 23, "client"], dueIn: 5 },
    lines: [[2, 15, "assistant", "The studio’s card was declined last time, so I’ll ask before I pay.", "private"],
      [1, 20, "assistant", "I’m holding two flights: 7:10 AM nonstop, or 11:40 AM for a little less. Which would you like?", "waiting"]] },
  { business: "Weiss & Field",
    task: { title: "Order linen samples for Alder House", kind: "research", by: [2, 18, "colleague"], dueIn: 2 },
    lines: [[1, 15, "assistant", "Only the neutrals, or the greens too?", "waiting"], [1, 16, "colleague", "The greens too, please."],
      [1, 18, "assistant", "Nine samples are on their way to the studio.", "done"]] },
  { business: "Weiss & Field",
    lines: [[2, 13, "client", "I’m on site all afternoon, so anything that can wait should."],
      [2, 14, "assistant", "Noted. I’ll gather my questions for tomorrow morning."]] },
  { business: "Vega Bridal",
    task: { title: "Update the fitting calendar", kind: "calendar", by: [4, 22, "client"], dueIn: -2 },
    lines: [[2, 17, "assistant", "Done through the end of next month.", "done"]] },
  { business: "Vega Bridal",
    task: { title: "Follow up on the two unsigned alteration forms", kind: "clients", by: [4, 22, "client"], dueIn: -1 },
    lines: [[2, 18, "assistant", "Both brides have had a reminder.", "done"],
      [1, 23, "client", "One form is back, but without a date. Could you ask again?", "todo"]] },
  { business: "Vega Bridal",
    task: { title: "Draft replies to this week’s inquiries", kind: "inbox", repeat: "FREQ=WEEKLY", by: [3, 14, "client"], dueIn: 0 },
    lines: [] },
  { business: "Thalassa Swimwear",
    task: { title: "List retailers who have not reordered", kind: "research", by: [2, 9, "client"], dueIn: 3 },
    lines: [] },
  { business: "Okafor Legal",
    task: { title: "File the signed engagement letters", kind: "operations", by: [5, 20, "client"], dueIn: -2 },
    lines: [[2, 9, "assistant", "", "done"]] },
  { business: "Okafor Legal",
    task: { title: "Prepare intake notes for new consultations", kind: "clients", by: [6, 20, "client"], dueIn: 1 },
    lines: [[5, 8, "assistant", "Should the notes go in the case folder or in the calendar entry?", "waiting"]] },
  { business: "Maison Celeste",
    task: { title: "Schedule next month’s posts", kind: "marketing", repeat: "FREQ=MONTHLY", by: [3, 15, "client"], dueIn: 4 },
    lines: [] },
  { business: "Maison Celeste",
    lines: [[3, 16, "client", "Could we try two short videos a week from next month?"]] },
  { business: "Mehta Financial Coaching",
    task: { title: "Send the workshop replay", kind: "content", by: [4, 19, "client"], dueIn: -3 },
    lines: [[3, 17, "assistant", "It went to everyone who registered.", "done"]] },
];
