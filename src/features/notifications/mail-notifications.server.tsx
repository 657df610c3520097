import { desc, eq, inArray, sql } from "drizzle-orm";
import { asActor } from "~/features/accounts/index.server";
import { accountPathOf } from "~/features/accounts/model";
import { users } from "~/features/accounts/tables.server";
import { getAgency } from "~/features/settings/index.server";
import type { Ctx } from "~/platform/context.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { MailButton, MailLayout, MailLink, MailText } from "~/platform/mail/layout.server";
import { queueMail } from "~/platform/mail/outbox.server";
import { may } from "~/platform/permissions";
import { outbox } from "~/platform/tables.server";
import { addMs, DAY_MS, SECOND_MS } from "~/platform/time/durations";
import { notifications } from "./tables.server";

const TOPIC = "notification";
const BATCH = 20;
/** Mail and a notification that are this close came from one operation. */
const SAME_MOMENT_MS = 3 * SECOND_MS;
const RECENT_MAIL = 1000;

function claimBatch(ctx: Ctx) {
  return ctx.db
    .select({ notice: notifications, person: users })
    .from(notifications)
    .innerJoin(users, eq(users.id, notifications.userId))
    .where(sql`${notifications.awaitsMail}`)
    .orderBy(notifications.createdAt)
    .limit(BATCH)
    .for("update", { of: notifications, skipLocked: true });
}
type Claimed = Awaited<ReturnType<typeof claimBatch>>[number];

/**
 * Tells whether the operation also emailed the user, as a booking emails its host. That differs from
 * one recipient of a notification to the next, so it is read from the outbox and not from the type.
 */
async function findOwnMail(ctx: Ctx) {
  const { toAddress, clientId, createdAt, topic } = outbox;
  const recent = await ctx.db
    .select({ toAddress, clientId, createdAt, topic })
    .from(outbox)
    .orderBy(desc(outbox.position))
    .limit(RECENT_MAIL);
  return ({ notice, person }: Claimed) =>
    recent.some(
      (mail) =>
        mail.topic !== TOPIC &&
        mail.toAddress === person.email &&
        mail.clientId === notice.clientId &&
        Math.abs(mail.createdAt.getTime() - notice.createdAt.getTime()) <= SAME_MOMENT_MS,
    );
}

async function mailBatch(ctx: Ctx): Promise<number> {
  const batch = await claimBatch(ctx);
  if (batch.length === 0) return 0;
  const { publicUrl } = ctx.config;
  const { name: agencyName } = await getAgency(ctx);
  const hasOwnMail = await findOwnMail(ctx);

  for (const { notice, person } of batch) {
    const reader = asActor(person, person.id);
    if (!reader || (notice.needs && !may(reader, notice.needs)) || hasOwnMail({ notice, person }))
      continue;
    await queueMail(ctx, {
      to: { name: person.name, address: person.email },
      topic: TOPIC,
      clientId: notice.clientId,
      subject: notice.title,
      expiresAt: addMs(notice.createdAt, DAY_MS),
      body: (
        <MailLayout agencyName={agencyName} preview={notice.message} title={notice.title}>
          <MailText>{notice.message}</MailText>
          <MailButton href={publicUrl + notice.link}>Open in the portal</MailButton>
          <MailText>
            Choose which notifications are emailed to you in{" "}
            <MailLink href={publicUrl + accountPathOf[reader.role]}>your account</MailLink>.
          </MailText>
        </MailLayout>
      ),
    });
  }
  const ids = batch.map(({ notice }) => notice.id);
  await ctx.db
    .update(notifications)
    .set({ awaitsMail: false })
    .where(inArray(notifications.id, ids));
  return batch.length;
}

export async function mailNotifications(ctx: Ctx): Promise<void> {
  while ((await inTransaction(ctx, mailBatch)) === BATCH);
}
