import { boolean, date, index, pgTable, unique, uuid } from "drizzle-orm/pg-core";
import { timeOff } from "~/features/assistants/tables.server";
import { clientId } from "~/features/clients/tables.server";
import { id, instant } from "~/platform/db/columns.server";
import { placements } from "../tables.server";

/** What was arranged for one absence of one of a client's assistants, and for which of its days. */
export const covers = pgTable(
  "covers",
  {
    id: id(),
    clientId: clientId(),
    /** Null once the absence is withdrawn, until the cover has been taken back. */
    timeOffId: uuid().references(() => timeOff.id, { onDelete: "set null" }),
    /** The absent assistant's placement. */
    coveredId: uuid()
      .notNull()
      .references(() => placements.id, { onDelete: "cascade" }),
    /** False where the client does without a stand-in. */
    wantsStandIn: boolean().notNull().default(false),
    /** The stand-in's placement. Null too once the stand-in has been called off. */
    standInId: uuid().references(() => placements.id, { onDelete: "set null" }),
    startsOn: date().notNull(),
    endsOn: date().notNull(),
    arrangedAt: instant().notNull(),
  },
  (table) => [
    unique("covers_one_per_absence").on(table.timeOffId, table.coveredId),
    index().on(table.clientId),
    index().on(table.coveredId),
    index().on(table.standInId),
  ],
);
