import { and, eq, inArray } from "drizzle-orm";
import type { Ctx } from "~/platform/context.server";
import { MailButton, MailLink, MailText } from "~/platform/mail/layout.server";
import { isUnsentMail, retireMail } from "~/platform/mail/outbox.server";
import { plainName } from "~/platform/mail/plain-name";
import { outbox } from "~/platform/tables.server";
import { listOf } from "~/platform/text-rules";
import { addMs, DAY_MS } from "~/platform/time/durations";
import { colleaguePageLink } from "./link.server";
import { mailClient, mailPortalUser } from "./mail-client.server";
import { LINK_DAYS, MY_SIGN_IN_PATH, myPagePath } from "./model";
import type { colleagues } from "./tables.server";

export type ColleagueRow = typeof colleagues.$inferSelect;
type Named = { firstName: string; lastName: string };

/** The address may be a stranger's, so a name can carry no message. */
export const plainClientName = ({ firstName, lastName }: Named) =>
  `${plainName(firstName)} ${plainName(lastName)}`.trim();

/** The topic of a sign-in mail that an address has asked for as a colleague. It may name several clients. */
export const signInTopicOf = (address: string) => `colleague-sign-in:${address}`;

const inAWeek = (ctx: Ctx) => addMs(ctx.clock.now(), LINK_DAYS * DAY_MS);

export async function mailInvitation(ctx: Ctx, client: Named, colleague: ColleagueRow) {
  const topic = `colleague-invitation:${colleague.id}`;
  const inviter = plainClientName(client) || "One of our clients";
  await retireMail(ctx, topic);
  await mailPortalUser(ctx, colleague, {
    topic,
    expiresAt: inAWeek(ctx),
    subject: `${inviter} invited you to share tasks with an assistant`,
    title: "You are invited.",
    content: (
      <>
        <MailText>
          {inviter} invited you to a client portal, where you can hand tasks to their assistant,
          follow the work and join the conversation.
        </MailText>
        <MailButton href={await colleaguePageLink(ctx, colleague)}>
          Accept the invitation
        </MailButton>
        <MailText>
          This link signs you in, so don’t share it. It works once and expires in {LINK_DAYS} days.
          After that,{" "}
          <MailLink href={ctx.config.publicUrl + MY_SIGN_IN_PATH}>ask for a new one</MailLink>. If
          you did not expect this email, you can ignore it.
        </MailText>
      </>
    ),
  });
}

function tellClient(ctx: Ctx, clientId: string, subject: string, text: string) {
  return mailClient(ctx, clientId, {
    subject,
    title: `${subject}.`,
    expiresAt: inAWeek(ctx),
    content: (
      <>
        <MailText>{text}</MailText>
        <MailButton href={ctx.config.publicUrl + myPagePath("colleagues")}>
          See your colleagues
        </MailButton>
      </>
    ),
  });
}

/** Whoever got hold of one of the client's links could otherwise stay on as a colleague, unnoticed. */
export const tellOfInvitation = (ctx: Ctx, { clientId, email }: ColleagueRow) =>
  tellClient(
    ctx,
    clientId,
    "A colleague was invited to your portal",
    `${email} was invited to share your tasks and conversation. If you did not send this invitation, remove it and tell us.`,
  );

export const tellOfHold = (ctx: Ctx, clientId: string, held: ColleagueRow[]) =>
  tellClient(
    ctx,
    clientId,
    "Please confirm your colleagues",
    `We had two records for you, and have combined them. Your portal now shows the tasks and messages of both, so access is on hold for ${listOf(held.map(({ email }) => email))}. Invite again whoever should see it all.`,
  );

/** Deletes the sign-in mail that names the client to these addresses, whoever the outbox files it under. */
export async function deleteSignInMail(ctx: Ctx, addresses: string[]): Promise<void> {
  await ctx.db.delete(outbox).where(inArray(outbox.topic, addresses.map(signInTopicOf)));
}

/** Nothing that waits in the outbox for these colleagues is sent. */
export async function stopMailTo(ctx: Ctx, clientId: string, addresses: string[]): Promise<void> {
  await deleteSignInMail(ctx, addresses);
  await ctx.db
    .update(outbox)
    .set({ status: "expired", expiresAt: ctx.clock.now() })
    .where(
      and(
        eq(outbox.clientId, clientId),
        inArray(outbox.toAddress, addresses),
        // The same address may also be the client's bookkeeper, whose invoices hold no sign-in link.
        eq(outbox.isConfidential, true),
        isUnsentMail,
      ),
    );
}
