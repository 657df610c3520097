import { formatAbsence } from "~/features/assistants/time-off/dates";
import { logActivity, mailClient, myPageLink } from "~/features/clients/index.server";
import type { Ctx } from "~/platform/context.server";
import { MailButton, MailCard, MailFigure, MailText } from "~/platform/mail/layout.server";
import { retireMail } from "~/platform/mail/outbox.server";
import { addMs, DAY_MS } from "~/platform/time/durations";
import type { Affected } from "./queries.server";

type Away = Pick<Affected, "clientId" | "assistantName" | "startsOn" | "endsOn">;
type News = { title: string; text: string };

/** The email never gives the reason for the absence, which is private to the assistant. */
async function sendNews(ctx: Ctx, away: Away, topic: string, { title, text }: News) {
  const dates = formatAbsence(away);
  await retireMail(ctx, topic);
  const isMailed = await mailClient(ctx, away.clientId, {
    topic,
    subject: `${title}: ${dates}`,
    title,
    expiresAt: addMs(new Date(away.endsOn), 2 * DAY_MS),
    content: (
      <>
        <MailText>{text}</MailText>
        <MailCard label="Dates">
          <MailFigure>{dates}</MailFigure>
        </MailCard>
        <MailButton href={await myPageLink(ctx, away.clientId)}>Open the client portal</MailButton>
      </>
    ),
  });
  const description = `${title}: ${dates}`;
  await logActivity(ctx, {
    clientId: away.clientId,
    type: isMailed ? "email" : "other",
    description,
  });
}

export function mailAbsence(ctx: Ctx, coverId: string, away: Away, standInName?: string) {
  const { assistantName } = away;
  const news = standInName
    ? {
        title: `${standInName} will stand in for ${assistantName}`,
        text: `${assistantName} is taking some time off. ${standInName} will have access to your handbook and tasks on those days, and that access ends automatically afterward. Your plan and its price stay the same.`,
      }
    : {
        title: `${assistantName} will be away`,
        text: `${assistantName} is taking some time off, and no one is standing in. Your tasks will wait until ${assistantName} is back. If you would like a stand-in, reply to this email.`,
      };
  return sendNews(ctx, away, `cover:${coverId}`, news);
}

export function mailAbsenceCanceled(ctx: Ctx, coverId: string, away: Away) {
  return sendNews(ctx, away, `cover:${coverId}`, {
    title: `${away.assistantName} will be working after all`,
    text: `Plans have changed, and ${away.assistantName} is no longer away on these days. No one needs to stand in.`,
  });
}
