import { sql } from "drizzle-orm";
import {
  boolean,
  check,
  date,
  index,
  integer,
  pgTable,
  primaryKey,
  text,
  uniqueIndex,
  uuid,
} from "drizzle-orm/pg-core";
import { assistantId, assistants } from "~/features/assistants/tables.server";
import { clientId } from "~/features/clients/tables.server";
import { placements } from "~/features/placements/tables.server";
import { id, instant, isOneOf } from "~/platform/db/columns.server";
import { keptFile } from "~/platform/files/tables.server";
import { askers, openSearchStatuses, searchStatuses } from "./model";

/** One search for an assistant, with the dates that show whether its promises were kept. */
export const searches = pgTable(
  "searches",
  {
    id: id(),
    clientId: clientId(),
    status: text({ enum: searchStatuses }).notNull().default("searching"),
    /** Day 0, in the agency's zone. */
    startsOn: date().notNull(),
    openedAt: instant().notNull(),

    skills: text().array().notNull(),
    tools: text().array().notNull().default([]),
    languages: text().array().notNull().default([]),
    hoursPerMonth: integer().notNull(),
    /** The hours of the client's working day that an assistant must share. */
    overlapHours: integer().notNull(),
    timeZone: text().notNull(),
    isUsOnly: boolean().notNull(),
    /** For admins only. */
    notes: text().notNull(),

    // Set on a replacement.
    formerAssistantId: uuid().references(() => assistants.id),
    askedBy: text({ enum: askers }),
    reason: text(),

    /** When her first shortlist was sent, which is what day 8 promises. */
    shortlistedAt: instant(),
    /** The last day on which the candidates' hours are held. Null once they are not. */
    holdsUntil: date(),
    /** When she last said that none of a shortlist would do. */
    declinedAt: instant(),
    declineReason: text(),
    chosenAssistantId: uuid().references(() => assistants.id),
    chosenAt: instant(),
    placementId: uuid().references(() => placements.id, { onDelete: "set null" }),
    /** The assistant's first day, which is what day 10 promises. */
    firstDayOn: date(),
    closedAt: instant(),
  },
  (table) => [
    check("searches_status", isOneOf(table.status, searchStatuses)),
    check("searches_have_hours", sql`${table.hoursPerMonth} > 0`),
    uniqueIndex("searches_one_open")
      .on(table.clientId)
      .where(isOneOf(table.status, openSearchStatuses)),
    index().on(table.clientId, table.openedAt),
    index().on(table.placementId),
  ],
);

/** An assistant who was shortlisted in a search. */
export const candidates = pgTable(
  "candidates",
  {
    searchId: uuid()
      .notNull()
      .references(() => searches.id, { onDelete: "cascade" }),
    assistantId: assistantId(),
    /** Her place on the shortlist that is out, from 1. Null when she is not on it. */
    position: integer(),
    /** The owner's line to the client. */
    why: text(),
    interviewAskedAt: instant(),
    declinedAt: instant(),
  },
  (table) => [primaryKey({ columns: [table.searchId, table.assistantId] })],
);

/** A piece of work that a candidate is asked to do in a search, with the answer and its score. */
export const testTasks = pgTable(
  "test_tasks",
  {
    id: id(),
    searchId: uuid()
      .notNull()
      .references(() => searches.id, { onDelete: "cascade" }),
    assistantId: assistantId(),
    brief: text().notNull(),
    setAt: instant().notNull(),
    /** Null on a test that is only the owner's record, which the candidate never sees. */
    dueAt: instant(),
    /** Null once the reminder has gone. */
    remindsAt: instant(),
    /** It and its files are the candidate's private draft until `answeredAt`. */
    answer: text().notNull().default(""),
    answeredAt: instant(),
    /** When the answer or its files last changed after it was sent. */
    revisedAt: instant(),
    // These two are for admins only.
    score: integer(),
    notes: text(),
    withdrawnAt: instant(),
  },
  (table) => [
    check("test_tasks_score", sql`${table.score} between 1 and 10`),
    uniqueIndex("test_tasks_one_standing")
      .on(table.searchId, table.assistantId)
      .where(sql`${table.withdrawnAt} is null`),
    index().on(table.searchId),
    index().on(table.assistantId),
  ],
);

export const testTaskFiles = pgTable(
  "test_task_files",
  {
    id: id(),
    testTaskId: uuid()
      .notNull()
      .references(() => testTasks.id, { onDelete: "cascade" }),
    /** Its uploader, so that no other assistant hears of a change to it. */
    assistantId: assistantId(),
    fileName: text().notNull(),
    fileId: keptFile(),
  },
  (table) => [index().on(table.testTaskId)],
);

/** One line of the checklist that a new placement begins with. */
export const onboardingSteps = pgTable(
  "onboarding_steps",
  {
    id: id(),
    placementId: uuid()
      .notNull()
      .references(() => placements.id, { onDelete: "cascade" }),
    position: integer().notNull(),
    title: text().notNull(),
    doneAt: instant(),
    doneByName: text(),
  },
  (table) => [uniqueIndex("onboarding_steps_in_order").on(table.placementId, table.position)],
);
