import { eq, inArray } from "drizzle-orm";
import { type ClientDataRule, followsClient } from "~/platform/client-data.server";
import { outbox } from "~/platform/tables.server";
import { unreadMailChoices, unreadMails } from "../tables.server";

export const unreadMailRules: ClientDataRule[] = [
  {
    ...followsClient(unreadMails),
    // A mail to staff may quote several clients, and then the outbox files it under none of them.
    erase: (ctx, clientId) => {
      const quoting = ctx.db
        .select({ id: unreadMails.mailId })
        .from(unreadMails)
        .where(eq(unreadMails.clientId, clientId));
      return ctx.db.delete(outbox).where(inArray(outbox.id, quoting));
    },
    exported: () => [],
  },
  {
    ...followsClient(unreadMailChoices),
    async merge(ctx, fromId, intoId) {
      const { personId, clientId } = unreadMailChoices;
      // The merged record's choice stands only where the kept one has made none.
      if ((await ctx.db.$count(unreadMailChoices, eq(personId, intoId))) > 0) {
        await ctx.db.delete(unreadMailChoices).where(eq(personId, fromId));
      }
      await ctx.db.update(unreadMailChoices).set({ personId: intoId }).where(eq(personId, fromId));
      await ctx.db.update(unreadMailChoices).set({ clientId: intoId }).where(eq(clientId, fromId));
    },
  },
];
