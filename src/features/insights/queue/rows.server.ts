// What the sources of the queue's rows share.
import { clientName } from "~/features/clients/model";
import { clients } from "~/features/clients/tables.server";
import type { Ctx } from "~/platform/context.server";
import type { Permission } from "~/platform/permissions";
import { countOf } from "~/platform/text-rules";
import { daysBetween } from "~/platform/time/dates";
import { dateIn } from "~/platform/time/format";
import type { Moment } from "../moment.server";
import type { QueueRow } from "./model";

export type Source = (ctx: Ctx, moment: Moment) => Promise<QueueRow[]>;

/** Each source stands under the permission that its rows need. */
export type Sources = [needs: Permission, source: Source][];

export const founder = {
  id: clients.id,
  firstName: clients.firstName,
  lastName: clients.lastName,
  businessName: clients.businessName,
};
export type Founder = Pick<typeof clients.$inferSelect, keyof typeof founder>;

export function about(client: Founder, titleFor: (name: string) => string, ...facts: string[]) {
  const person = clientName(client);
  const detail = [client.businessName, ...facts].filter(Boolean).join(" · ");
  return { title: titleFor(person), detail, person, clientId: client.id };
}

export function daysAgo(at: Date, { today, timeZone }: Moment): string {
  const days = daysBetween(dateIn(at, timeZone), today);
  return ["today", "yesterday"][days] ?? `${days} days ago`;
}

export function waitingSince(at: Date, { today, timeZone }: Moment) {
  const days = daysBetween(dateIn(at, timeZone), today);
  const status = days > 0 ? `Waiting ${countOf(days, "day")}` : "New today";
  return { dueAt: at, status, isLate: false };
}

/** For work whose last day is today or has passed. */
export function dueOn(date: string, { today, startOf }: Moment) {
  const days = daysBetween(date, today);
  const status = days > 0 ? `${countOf(days, "day")} overdue` : "Due today";
  return { dueAt: startOf(date), status, isLate: days > 0 };
}
