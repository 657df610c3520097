import { eq } from "drizzle-orm";
import {
  activities,
  clientEmails,
  distinctClients,
  enquiries,
  followUps,
  stageChanges,
} from "~/features/clients/tables.server";
import { notifications } from "~/features/notifications/tables.server";
import { outbox } from "~/platform/tables.server";
import { type ClientDataRule, followsClient } from "./rule.server";

export const clientsRules: ClientDataRule[] = [
  followsClient(outbox),
  followsClient(notifications),
  followsClient(activities),
  followsClient(stageChanges),
  followsClient(followUps),
  // These rows go with either client of the pair, and say nothing of the one who remains.
  { ...followsClient(distinctClients), merge: () => Promise.resolve() },
  // An assessment hangs from its enquiry, and goes where that goes.
  followsClient(enquiries),
  {
    ...followsClient(clientEmails),
    merge: (ctx, fromId, intoId) =>
      ctx.db
        .update(clientEmails)
        .set({ clientId: intoId, isPrimary: false })
        .where(eq(clientEmails.clientId, fromId)),
  },
];
