import { sql } from "drizzle-orm";
import {
  boolean,
  check,
  date,
  index,
  integer,
  pgTable,
  text,
  uniqueIndex,
  uuid,
} from "drizzle-orm/pg-core";
import { assistantId, assistants } from "~/features/assistants/tables.server";
import { clients } from "~/features/clients/tables.server";
import { id, instant, isOneOf } from "~/platform/db/columns.server";
import { keptFile } from "~/platform/files/tables.server";
import { signerKinds } from "./model";

/** A template is retired and never deleted, so that its papers keep counting for it. */
export const paperTemplates = pgTable(
  "paper_templates",
  {
    id: id(),
    /** Set on those that came with the product, so that each is added once. */
    starterName: text().unique(),
    signerKind: text({ enum: signerKinds }).notNull(),
    title: text().notNull(),
    body: text().notNull(),
    isNda: boolean().notNull().default(false),
    isRequired: boolean().notNull().default(false),
    needsReview: boolean().notNull().default(false),
    retiredAt: instant(),
  },
  (table) => [
    check("paper_templates_signer_kind", isOneOf(table.signerKind, signerKinds)),
    check(
      "paper_templates_require_assistants",
      sql`${table.signerKind} = 'assistant' or not ${table.isRequired}`,
    ),
  ],
);

const signer = () => ({
  assistantId: uuid().references(() => assistants.id),
  clientId: uuid().references(() => clients.id),
});

/** A trigger refuses any change to what was sent, and to a signature once there is one. */
export const papers = pgTable(
  "papers",
  {
    id: id(),
    ...signer(),
    templateId: uuid()
      .notNull()
      .references(() => paperTemplates.id),
    title: text().notNull(),
    text: text().notNull(),
    /** Of the text in UTF-8, in hexadecimal. */
    sha256: text().notNull(),
    /** As the template said on that day, so that a later edit cannot make an NDA of it. */
    isNda: boolean().notNull(),
    agencyName: text().notNull(),
    sentAt: instant().notNull(),
    remindersSent: integer().notNull().default(0),
    withdrawnAt: instant(),
    signedAt: instant(),
    signedName: text(),
    /** The address that the signer had at that moment. */
    signedEmail: text(),
    /** Set from the signature until both sides' copies are in the outbox. */
    awaitsCopies: boolean().notNull().default(false),
  },
  (table) => {
    const isWaiting = sql`${table.signedAt} is null and ${table.withdrawnAt} is null`;
    return [
      check(
        "papers_have_one_signer",
        sql`num_nonnulls(${table.assistantId}, ${table.clientId}) = 1`,
      ),
      check(
        "papers_match_their_hash",
        sql`${table.sha256} = encode(sha256(convert_to(${table.text}, 'UTF8')), 'hex')`,
      ),
      check(
        "papers_are_signed_by_name",
        sql`(${table.signedAt} is null) = (${table.signedName} is null)`,
      ),
      check("papers_end_one_way", sql`${table.signedAt} is null or ${table.withdrawnAt} is null`),
      uniqueIndex("papers_one_waiting_per_assistant")
        .on(table.assistantId, table.templateId)
        .where(isWaiting),
      uniqueIndex("papers_one_waiting_per_client")
        .on(table.clientId, table.templateId)
        .where(isWaiting),
      index().on(table.assistantId),
      index().on(table.clientId),
    ];
  },
);

const upload = () => ({
  id: id(),
  title: text().notNull(),
  fileName: text().notNull(),
  fileId: keptFile(),
  /** The last day on which it is valid. */
  expiresOn: date(),
  uploadedAt: instant().notNull(),
});

/** Papers that were signed elsewhere. */
export const paperUploads = pgTable(
  "paper_uploads",
  {
    ...upload(),
    ...signer(),
    /** The template that it counts for. */
    templateId: uuid().references(() => paperTemplates.id),
    isNda: boolean().notNull(),
  },
  (table) => [
    check(
      "paper_uploads_have_one_signer",
      sql`num_nonnulls(${table.assistantId}, ${table.clientId}) = 1`,
    ),
    index().on(table.assistantId),
    index().on(table.clientId),
  ],
);

/** Apart from other uploads, so that no list, count or live event of papers can include one. */
export const taxForms = pgTable(
  "tax_forms",
  { ...upload(), assistantId: assistantId() },
  (table) => [index().on(table.assistantId)],
);
