import { mailClient, myPageLink } from "~/features/clients/index.server";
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
import { addMs, DAY_MS } from "~/platform/time/durations";
import { searchPath } from "./model";

type News = {
  subject: string;
  text: string;
  candidates?: { name: string; why: string }[];
  button: string;
};

export const retireNews = (ctx: Ctx, clientId: string) => retireMail(ctx, `search:${clientId}`);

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
    topic: `search:${clientId}`,
    expiresAt: addMs(ctx.clock.now(), 7 * DAY_MS),
  });
}

type Notice = { type: string; title: string; message: string; link?: string };

/** Notifies every admin except the one who recorded the step for the client. */
export function notifyAdminsOfSearch(ctx: Ctx, clientId: string, notice: Notice): Promise<void> {
  const link = searchPath(clientId);
  return notifyAdmins(ctx, "clients", { link, ...notice, clientId }, { except: ctx.actor?.userId });
}
