import { jsonb, pgTable, uuid } from "drizzle-orm/pg-core";
import { assistants } from "~/features/assistants/tables.server";
import type { Place } from "./order";

/** The order that an assistant gave the list. It holds only ids, and each move drops those that are over. */
export const dayOrders = pgTable("day_orders", {
  assistantId: uuid()
    .primaryKey()
    .references(() => assistants.id, { onDelete: "cascade" }),
  places: jsonb().$type<Place[]>().notNull(),
});
