import { findCustomers } from "~/features/billing/index.server";
import { cancelCallsAsSpam, lockHosts, restoreSpamCalls } from "~/features/booking/index.server";
import { lockClients, setSpam } from "~/features/clients/index.server";
import { dropNotificationsAbout } from "~/features/notifications/index.server";
import { setConsentsSpam } from "~/features/site/index.server";
import type { Ctx } from "~/platform/context.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { dropMailAbout } from "~/platform/mail/outbox.server";

async function lockForSpam(ctx: Ctx, ids: string[]) {
  // A booking locks the hosts and then its client, so this must too.
  await lockHosts(ctx);
  return lockClients(ctx, ids);
}

/** Nobody is mailed. Whoever has had an offer or an invoice is no spam, and is left as they are. */
export function markAsSpam(ctx: Ctx, ids: string[]) {
  return inTransaction(ctx, async (ctx) => {
    const locked = await lockForSpam(ctx, ids);
    const customers = await findCustomers(ctx, ids);
    const markedIds = locked
      .filter(({ id, isSpam }) => !isSpam && !customers.has(id))
      .map(({ id }) => id);

    await setSpam(ctx, markedIds, true);
    await setConsentsSpam(ctx, markedIds, true);
    await cancelCallsAsSpam(ctx, markedIds);
    await dropMailAbout(ctx, markedIds);
    await dropNotificationsAbout(ctx, markedIds);
    return { markedIds, spared: customers.size };
  });
}

export function markAsNotSpam(ctx: Ctx, ids: string[]) {
  return inTransaction(ctx, async (ctx) => {
    const spamIds = (await lockForSpam(ctx, ids))
      .filter(({ isSpam }) => isSpam)
      .map(({ id }) => id);
    await setSpam(ctx, spamIds, false);
    await setConsentsSpam(ctx, spamIds, false);
    const lostCalls = await restoreSpamCalls(ctx, spamIds);
    return { count: spamIds.length, lostCalls };
  });
}
