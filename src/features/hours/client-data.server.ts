import { eq } from "drizzle-orm";
import { type ClientDataRule, followsClient } from "~/platform/client-data.server";
import { timeEntries, timers } from "./tables.server";

export const hoursRules: ClientDataRule[] = [timeEntries, timers].map((table) => ({
  ...followsClient(table),
  // The minutes stay, because they are the assistant's pay. Whatever speaks of the client goes.
  erase: (ctx, clientId) =>
    ctx.db
      .update(table)
      .set({ clientId: null, taskId: null, note: "" })
      .where(eq(table.clientId, clientId)),
}));
