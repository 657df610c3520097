import { setTimeout } from "node:timers/promises";
import { eq } from "drizzle-orm";
import { inStep } from "~/platform/api/write-once.server";
import type { Ctx } from "~/platform/context.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { MailButton, MailText } from "~/platform/mail/layout.server";
import { retireMail } from "~/platform/mail/outbox.server";
import { spendAttempt } from "~/platform/rate-limit.server";
import { addMs, DAY_MS, HOUR_MS } from "~/platform/time/durations";
import { clientEmails } from "../tables.server";
import { myPageLink } from "./link.server";
import { mailClient } from "./mail-client.server";
import { LINK_DAYS, type MyPagePart } from "./model";

const LINKS_PER_HOUR = 5;
/** Longer than queuing an email takes, so the delay does not reveal which addresses we know. */
const ANSWER_AFTER_MS = 300;

/** Returns false if the client has no email address. */
export function mailPageLink(
  ctx: Ctx,
  clientId: string,
  part?: MyPagePart,
  { isAskedFor = false } = {},
): Promise<boolean> {
  return inTransaction(ctx, async (ctx) => {
    const topic = `my-page:${clientId}`;
    await retireMail(ctx, topic);
    return mailClient(ctx, clientId, {
      topic,
      opensAccount: isAskedFor,
      expiresAt: addMs(ctx.clock.now(), DAY_MS),
      subject: "Your client portal sign-in link",
      title: "Sign in to your client portal.",
      content: (
        <>
          <MailButton href={await myPageLink(ctx, clientId, part)}>
            Open the client portal
          </MailButton>
          <MailText>
            This link works once and expires in {LINK_DAYS} days. It signs you in, so don’t share
            it. If you did not expect this email, you can ignore it.
          </MailText>
        </>
      ),
    });
  });
}

async function mailIfKnown(ctx: Ctx, address: string, part?: MyPagePart) {
  const [known] = await ctx.db.select().from(clientEmails).where(eq(clientEmails.address, address));
  if (known)
    await inStep(ctx, "mail", (ctx) =>
      mailPageLink(ctx, known.clientId, part, { isAskedFor: true }),
    );
}

/** Whether or not we know the address, the answer, the limit and the wait are the same. */
export async function requestPageLink(ctx: Ctx, address: string, part?: MyPagePart) {
  await spendAttempt(ctx, { key: ["my-page", address], max: LINKS_PER_HOUR, windowMs: HOUR_MS });
  await Promise.all([mailIfKnown(ctx, address, part), setTimeout(ANSWER_AFTER_MS)]);
}
