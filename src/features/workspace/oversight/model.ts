import { href } from "react-router";

/** What the owner looks for across every client's work. */
export const concerns = ["unanswered", "overdue", "waiting", "silent"] as const;
export type Concern = (typeof concerns)[number];

/** How long each may last before it is the owner's concern. */
export const patience = { unansweredWorkdays: 1, waitingWorkdays: 3, silentDays: 7 } as const;

export const concernPath = (concern: Concern) => `${href("/admin/work")}?tab=${concern}`;
