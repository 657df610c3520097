import { sql } from "drizzle-orm";
import { boolean, check, integer, pgTable, text } from "drizzle-orm/pg-core";
import { isOneOf } from "~/platform/db/columns.server";
import { mailSecurities } from "./model";

export const agency = pgTable(
  "agency",
  {
    id: boolean().primaryKey().default(true),
    name: text().notNull().default("Alongside"),
    timeZone: text().notNull().default("America/New_York"),
    contactEmail: text(),
    instagramUrl: text(),
    linkedinUrl: text(),
  },
  (table) => [check("agency_is_one_row", sql`${table.id}`)],
);

export const mailServer = pgTable(
  "mail_server",
  {
    id: boolean().primaryKey().default(true),
    host: text().notNull(),
    port: integer().notNull(),
    security: text({ enum: mailSecurities }).notNull(),
    username: text(),
    encryptedPassword: text(),
    fromAddress: text().notNull(),
  },
  (table) => [
    check("mail_server_is_one_row", sql`${table.id}`),
    check("mail_server_security", isOneOf(table.security, mailSecurities)),
  ],
);
