import { and, desc, eq, gt, lte, sql } from "drizzle-orm";
import type { Ctx } from "../context.server";
import { builtOnce, type Given } from "../db/built-once.server";
import { sendAhead } from "../db/transaction.server";
import { outbox } from "../tables.server";
import { addMs, DAY_MS } from "../time/durations";
import { FORM_MAILS_A_DAY } from "./model";

/** A "+tag", or a dot at Gmail, leads to the same inbox. */
function inboxOf(address: string): string {
  const [name = "", domain = ""] = address.replace(/\+[^@]*/, "").split("@");
  const isGmail = ["gmail.com", "googlemail.com"].includes(domain);
  return isGmail ? `${name.replaceAll(".", "")}@gmail.com` : `${name}@${domain}`;
}

const findFifthLast = builtOnce((ctx, { formInbox }: Given<"formInbox">) =>
  ctx.db
    .select({ turnAt: outbox.formTurnAt })
    .from(outbox)
    // A mail that goes out of date before its turn is never sent, and so leaves the turn free.
    .where(and(eq(outbox.formInbox, formInbox), gt(outbox.expiresAt, outbox.formTurnAt)))
    .orderBy(desc(outbox.formTurnAt))
    .offset(FORM_MAILS_A_DAY - 1)
    .limit(1),
);

/**
 * When a mail that a visitor has caused may go. One that is over the day's allowance waits rather
 * than being dropped, because the visitor may be the address's owner. Call it in a transaction.
 */
export async function takeFormTurn(ctx: Ctx, address: string) {
  const [formInbox, now] = [inboxOf(address), ctx.clock.now()];
  await sendAhead(
    ctx,
    ctx.db.execute(sql`select pg_advisory_xact_lock(hashtextextended(${formInbox}, 1))`),
  );
  const [fifthLast] = await findFifthLast(ctx, { formInbox });
  const freeAt = fifthLast?.turnAt ? addMs(fifthLast.turnAt, DAY_MS) : now;
  return { formInbox, formTurnAt: freeAt > now ? freeAt : now };
}

/** Mail that nothing but the allowance is keeping back. */
export const awaitsTurnAt = (now: Date) =>
  sql<boolean>`coalesce(${and(eq(outbox.status, "waiting"), gt(outbox.formTurnAt, now))}, false)`;

/** A client who signs in has shown that the mail was wanted, so what has gone no longer counts. */
export async function renewFormAllowance(ctx: Ctx, clientId: string): Promise<void> {
  await ctx.db
    .update(outbox)
    .set({ formInbox: null, formTurnAt: null })
    .where(and(eq(outbox.clientId, clientId), lte(outbox.formTurnAt, ctx.clock.now())));
}
