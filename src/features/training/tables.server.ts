import { sql } from "drizzle-orm";
import {
  boolean,
  check,
  index,
  integer,
  jsonb,
  pgTable,
  primaryKey,
  text,
  unique,
  uniqueIndex,
  uuid,
} from "drizzle-orm/pg-core";
import { assistantId } from "~/features/assistants/tables.server";
import { id, instant } from "~/platform/db/columns.server";
import { keptFile } from "~/platform/files/tables.server";
import type { AnsweredQuestion, Question } from "./model";

const moduleId = () =>
  uuid()
    .notNull()
    .references(() => trainingModules.id, { onDelete: "cascade" });

const lessonId = () =>
  uuid()
    .notNull()
    .references(() => lessons.id, { onDelete: "cascade" });

/** Its one row outlives the starter course, so that what the owner deleted never comes back. */
export const starterCourse = pgTable(
  "starter_course",
  { id: boolean().primaryKey().default(true), addedAt: instant().notNull() },
  (table) => [check("starter_course_is_one_row", sql`${table.id}`)],
);

export const trainingModules = pgTable(
  "training_modules",
  {
    id: id(),
    position: integer().notNull(),
    title: text().notNull(),
    summary: text().notNull().default(""),
    isPublished: boolean().notNull().default(false),
    isRequired: boolean().notNull().default(true),
    /** The name of a certificate that passing this module earns by itself. */
    certification: text(),
    /** Holds the right answers, so it never goes to an assistant as it is. */
    questions: jsonb().$type<Question[]>().notNull().default([]),
    passPercent: integer().notNull().default(80),
    /** Null for no limit. */
    maxAttempts: integer().default(3),
    quizVersion: integer().notNull().default(1),
  },
  (table) => [
    check("training_modules_pass_percent", sql`${table.passPercent} between 1 and 100`),
    check("training_modules_max_attempts", sql`${table.maxAttempts} > 0`),
    check(
      "training_modules_published_with_quiz",
      sql`not ${table.isPublished} or jsonb_array_length(${table.questions}) > 0`,
    ),
  ],
);

export const lessons = pgTable(
  "lessons",
  {
    id: id(),
    moduleId: moduleId(),
    position: integer().notNull(),
    title: text().notNull(),
    /** Markdown. */
    body: text().notNull(),
    videoUrl: text(),
    version: integer().notNull().default(1),
  },
  (table) => [index().on(table.moduleId, table.position)],
);

export const lessonAttachments = pgTable(
  "lesson_attachments",
  {
    id: id(),
    lessonId: lessonId(),
    fileName: text().notNull(),
    fileId: keptFile(),
  },
  (table) => [index().on(table.lessonId)],
);

export const lessonReads = pgTable(
  "lesson_reads",
  { assistantId: assistantId(), lessonId: lessonId(), readAt: instant().notNull() },
  (table) => [primaryKey({ columns: [table.assistantId, table.lessonId] })],
);

/** A quiz opens only once its lessons are read, so a passed attempt is a completed module. */
export const quizAttempts = pgTable(
  "quiz_attempts",
  {
    id: id(),
    assistantId: assistantId(),
    moduleId: moduleId(),
    number: integer().notNull(),
    answers: jsonb().$type<AnsweredQuestion[]>().notNull(),
    scorePercent: integer().notNull(),
    isPassed: boolean().notNull(),
    submittedAt: instant().notNull(),
  },
  (table) => [
    unique("quiz_attempts_counted_once").on(table.assistantId, table.moduleId, table.number),
  ],
);

/** The owner's leave to go past a quiz's limit, up to and including that attempt. */
export const attemptGrants = pgTable(
  "attempt_grants",
  { assistantId: assistantId(), moduleId: moduleId(), lastAttempt: integer().notNull() },
  (table) => [primaryKey({ columns: [table.assistantId, table.moduleId] })],
);

export const certificates = pgTable(
  "certificates",
  {
    id: id(),
    assistantId: assistantId(),
    name: text().notNull(),
    /** True on the one row that makes her a certified assistant. */
    isCourse: boolean().notNull(),
    /** Given by the owner for experience, rather than earned by passing. */
    isGranted: boolean().notNull().default(false),
    /** The module that earned it by itself. The certificate outlives the module. */
    moduleId: uuid().references(() => trainingModules.id, { onDelete: "set null" }),
    certifiedAt: instant().notNull(),
  },
  (table) => [
    uniqueIndex("certificates_one_for_the_course")
      .on(table.assistantId)
      .where(sql`${table.isCourse}`),
    unique("certificates_one_for_a_module").on(table.assistantId, table.moduleId),
    unique("certificates_one_of_a_name").on(table.assistantId, table.isCourse, table.name),
  ],
);
