import { eq, sql } from "drizzle-orm";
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
  {
    ...followsClient(outbox),
    exported: (mails) =>
      mails.map(({ to_address, subject, text, is_confidential, created_at, sent_at }) => ({
        to_address,
        subject,
        text: is_confidential ? null : text,
        created_at,
        sent_at,
      })),
  },
  {
    ...followsClient(notifications),
    merge: (ctx, fromId, intoId) =>
      ctx.db
        .update(notifications)
        .set({ clientId: intoId, link: sql`replace(${notifications.link}, ${fromId}, ${intoId})` })
        .where(eq(notifications.clientId, fromId)),
  },
  followsClient(activities),
  followsClient(stageChanges),
  followsClient(followUps),
  // These rows go with either client of the pair, and say nothing of the one who remains.
  { ...followsClient(distinctClients), merge: () => Promise.resolve(), exported: () => [] },
  // An assessment hangs from its enquiry, and goes where that goes.
  followsClient(enquiries),
  followsClient(clientEmails),
];
