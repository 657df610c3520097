import { and, eq, gt, inArray, lte, sql } from "drizzle-orm";
import type { Ctx } from "../context.server";
import { inTransaction } from "../db/transaction.server";
import { isClearOfPause } from "../jobs/pause.server";
import { outbox } from "../tables.server";
import { addMs, MINUTE_MS } from "../time/durations";
import { connectTo, explainFailure, type MailServer } from "./smtp.server";

/** Longer than any attempt can take. If the process dies in one, the mail is tried again after it. */
const CLAIM_MS = 5 * MINUTE_MS;

type OutboxMail = typeof outbox.$inferSelect;
type OnRefused = (ctx: Ctx, mail: OutboxMail, reason: string) => Promise<void>;

/** 1, 2, 4, 8 and 16 minutes, then every half hour until the mail expires. */
function retryDelayMs(attempts: number) {
  return Math.min(2 ** (attempts - 1), 30) * MINUTE_MS;
}

async function claimNext(ctx: Ctx): Promise<OutboxMail | undefined> {
  const now = ctx.clock.now();
  const next = ctx.db
    .select({ id: outbox.id })
    .from(outbox)
    .where(
      and(
        eq(outbox.status, "waiting"),
        lte(outbox.nextAttemptAt, now),
        gt(outbox.expiresAt, now),
        isClearOfPause,
      ),
    )
    .orderBy(outbox.position)
    .limit(1)
    .for("update", { skipLocked: true });
  const [mail] = await ctx.db
    .update(outbox)
    .set({
      attempts: sql`${outbox.attempts} + 1`,
      nextAttemptAt: addMs(now, CLAIM_MS),
      lastError: null,
    })
    .where(eq(outbox.id, next))
    .returning();
  return mail;
}

function send(server: MailServer, mail: OutboxMail) {
  return connectTo(server).sendMail({
    messageId: mail.messageId,
    from: server.from,
    to: { name: mail.toName, address: mail.toAddress },
    replyTo: mail.replyTo ?? undefined,
    subject: mail.subject,
    html: mail.html,
    text: mail.text,
    headers: mail.headers,
    attachments: mail.attachments?.map((file) => ({ ...file, encoding: "base64" })),
    icalEvent: mail.invitation ? { ...mail.invitation, filename: "invite.ics" } : undefined,
  });
}

async function recordFailure(ctx: Ctx, mail: OutboxMail, error: unknown, onRefused: OnRefused) {
  const { reason, isPermanent } = explainFailure(error);
  await inTransaction(ctx, async (ctx) => {
    await ctx.db
      .update(outbox)
      .set({
        status: isPermanent ? "failed" : "waiting",
        lastError: reason,
        nextAttemptAt: addMs(ctx.clock.now(), retryDelayMs(mail.attempts)),
      })
      .where(eq(outbox.id, mail.id));
    if (isPermanent) await onRefused(ctx, mail, reason);
  });
}

/** Expires what is stale, then sends what is due, oldest first. Without a server, mail waits. */
export async function deliverMail(ctx: Ctx, server: MailServer | null, onRefused: OnRefused) {
  await ctx.db
    .update(outbox)
    .set({ status: "expired" })
    .where(
      and(inArray(outbox.status, ["waiting", "failed"]), lte(outbox.expiresAt, ctx.clock.now())),
    );
  if (!server) return;

  for (let mail = await claimNext(ctx); mail; mail = await claimNext(ctx)) {
    try {
      await send(server, mail);
    } catch (error) {
      await recordFailure(ctx, mail, error, onRefused);
      continue;
    }
    await ctx.db
      .update(outbox)
      .set({ status: "sent", sentAt: ctx.clock.now() })
      .where(eq(outbox.id, mail.id));
  }
}
