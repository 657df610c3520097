import { date, index, pgTable, unique, uuid } from "drizzle-orm/pg-core";
import { timeOff } from "~/features/assistants/tables.server";
import { clientId } from "~/features/clients/tables.server";
import { id, instant } from "~/platform/db/columns.server";
import { placements } from "../tables.server";

const placementId = () => uuid().references(() => placements.id, { onDelete: "cascade" });

/** What a client has been told about one absence of one of her assistants. */
export const covers = pgTable(
  "covers",
  {
    id: id(),
    clientId: clientId(),
    /** Null once the absence is withdrawn, until the cover has been taken back. */
    timeOffId: uuid().references(() => timeOff.id, { onDelete: "set null" }),
    /** The absent assistant's placement. */
    coveredId: placementId().notNull(),
    /** The stand-in's placement. Null where the client does without one. */
    standInId: placementId(),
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
