// Neither write moves `updatedAt`: the record itself is unchanged, so an import can still be undone.
import {
  and,
  eq,
  isNotNull,
  isNull,
  lt,
  ne,
  not,
  or,
  type SQL,
  sql,
  type SQLWrapper,
} from "drizzle-orm";
import { isHeldCall } from "~/features/booking/scopes.server";
import { calls } from "~/features/booking/tables.server";
import { isPrivateForm, wasAnsweredPrivately } from "~/features/inbox/scopes.server";
import { isWordFromClient, lastCommentAt } from "~/features/workspace/scopes.server";
import type { Ctx } from "~/platform/context.server";
import { sendAhead } from "~/platform/db/transaction.server";
import { lockClients } from "./lock-clients.server";
import { activities, clients, enquiries } from "./tables.server";

/** Mail that a person wrote, a form, or a call, meeting or email that was logged by hand. */
const isContact = or(
  and(isNotNull(activities.threadId), eq(activities.type, "email")),
  activities.isSentForm,
  and(activities.isHandwritten, ne(activities.type, "note")),
);

const isInPrivateThread = sql`(${isNotNull(activities.threadId)} and ${activities.showsMoney})`;

/** For a new contact, which may be older than the last one. `refreshLastContact` must find it too. */
export async function noteContact(
  ctx: Ctx,
  clientId: string,
  at: Date,
  { isPrivate = false } = {},
): Promise<void> {
  const now = ctx.clock.now();
  const contactAt = at < now ? at : now;
  const laterOf = (column: SQLWrapper) =>
    sql`greatest(${column}, ${contactAt.toISOString()}::timestamptz)`;
  const earliest = isPrivate ? clients.lastContactAt : clients.lastSharedContactAt;
  await sendAhead(
    ctx,
    ctx.db
      .update(clients)
      .set({
        lastContactAt: laterOf(clients.lastContactAt),
        lastSharedContactAt: isPrivate ? undefined : laterOf(clients.lastSharedContactAt),
      })
      .where(and(eq(clients.id, clientId), or(isNull(earliest), lt(earliest, contactAt)))),
  );
}

function latestContact(ctx: Ctx, clientId: string, among: "all" | "shared") {
  const unless = (isPrivate: SQL) => (among === "all" ? sql`true` : not(isPrivate));
  const latest = sql`greatest(
    (select max(${activities.createdAt}) from ${activities}
      where ${and(eq(activities.clientId, clientId), isContact, unless(isInPrivateThread))}),
    (select max(greatest(${enquiries.receivedAt}, case when ${unless(wasAnsweredPrivately)} then ${enquiries.repliedAt} end))
      from ${enquiries} where ${eq(enquiries.clientId, clientId)} and ${unless(isPrivateForm)}),
    (select max(${calls.startsAt}) from ${calls} where ${eq(calls.clientId, clientId)} and ${isHeldCall}),
    ${lastCommentAt(clients.id, isWordFromClient)})`;
  // A call may be marked as held ahead of its time.
  return sql`(select least(at, ${ctx.clock.now().toISOString()}::timestamptz)
    from (select ${latest} as at) latest where at is not null)`;
}

/** Works it out again from the records, after one of them has changed or gone. */
export async function refreshLastContact(ctx: Ctx, clientId: string): Promise<void> {
  // With the lock taken first, the next statement sees a contact that was being saved meanwhile.
  await lockClients(ctx, [clientId]);
  await ctx.db
    .update(clients)
    .set({
      lastContactAt: latestContact(ctx, clientId, "all"),
      lastSharedContactAt: latestContact(ctx, clientId, "shared"),
    })
    .where(eq(clients.id, clientId));
}
