import { and, eq } from "drizzle-orm";
import { mailClient, myPageLink } from "~/features/clients/index.server";
import { clientEmails } from "~/features/clients/tables.server";
import { notifyAdmins } from "~/features/notifications/index.server";
import type { Ctx } from "~/platform/context.server";
import {
  MailButton,
  MailCard,
  MailDetail,
  MailFigure,
  MailText,
} from "~/platform/mail/layout.server";
import { retireMail } from "~/platform/mail/outbox.server";
import { outbox } from "~/platform/tables.server";
import { addMs, DAY_MS } from "~/platform/time/durations";
import { searchPath } from "./model";

const topicOf = (clientId: string) => `search:${clientId}`;

type News = {
  subject: string;
  text: string;
  candidates?: { name: string; why: string }[];
  button: string;
};

export const retireNews = (ctx: Ctx, clientId: string) => retireMail(ctx, topicOf(clientId));

/**
 * Replaces any earlier update that is still unsent. Returns false if the client has no email
 * address.
 */
export async function mailSearchNews(ctx: Ctx, clientId: string, news: News): Promise<boolean> {
  const { subject, text, candidates = [], button } = news;
  await retireNews(ctx, clientId);
  return mailClient(ctx, clientId, {
    subject,
    title: `${subject}.`,
    content: (
      <>
        <MailText>{text}</MailText>
        {candidates.map((candidate, place) => (
          <MailCard key={place} label={`Candidate ${place + 1}`}>
            <MailFigure>{candidate.name}</MailFigure>
            <MailDetail>{candidate.why}</MailDetail>
          </MailCard>
        ))}
        <MailButton href={await myPageLink(ctx, clientId)}>{button}</MailButton>
      </>
    ),
    topic: topicOf(clientId),
    expiresAt: addMs(ctx.clock.now(), 7 * DAY_MS),
  });
}

/** Whether the client has an address, and whether news of the search has been sent to it. */
export async function searchMailOf(ctx: Ctx, clientId: string) {
  const isNews = and(
    eq(outbox.topic, topicOf(clientId)),
    eq(outbox.toAddress, clientEmails.address),
  );
  const [found] = await ctx.db
    .select({ mailId: outbox.id })
    .from(clientEmails)
    .leftJoin(outbox, isNews)
    .where(and(eq(clientEmails.clientId, clientId), eq(clientEmails.isPrimary, true)))
    .limit(1);
  return { hasAddress: found !== undefined, wasMailed: Boolean(found?.mailId) };
}

type Notice = { type: string; title: string; message: string; link?: string };

/** Notifies every admin except the one who recorded the step for the client. */
export function notifyAdminsOfSearch(ctx: Ctx, clientId: string, notice: Notice): Promise<void> {
  const link = searchPath(clientId);
  return notifyAdmins(ctx, "clients", { link, ...notice, clientId }, { except: ctx.actor?.userId });
}
