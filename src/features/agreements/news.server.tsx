import { logActivity, mailClient, myPageLink } from "~/features/clients/index.server";
import { notifyAdmins } from "~/features/notifications/index.server";
import { audit } from "~/platform/audit.server";
import type { Ctx } from "~/platform/context.server";
import { MailButton, MailCard, MailDetail, MailText } from "~/platform/mail/layout.server";
import { retireMail } from "~/platform/mail/outbox.server";
import { addMs, DAY_MS } from "~/platform/time/durations";
import { agreementPath } from "./model";

type News = {
  subject: string;
  lines: [string, ...string[]];
  button?: string;
  /** The terms that the client accepted, included as the client's copy. */
  wording?: string;
};

const newsTopic = (clientId: string) => `agreement:${clientId}`;

export const retireNews = (ctx: Ctx, clientId: string) => retireMail(ctx, newsTopic(clientId));

/**
 * Emails the client, if there is an address. This replaces any earlier update that is still unsent.
 */
export async function mailAgreementNews(ctx: Ctx, clientId: string, news: News): Promise<void> {
  const { subject, lines, button = "Open the client portal", wording } = news;
  await retireNews(ctx, clientId);
  await mailClient(ctx, clientId, {
    subject,
    title: `${subject}.`,
    // The client's copy of accepted terms must always be sent, so it has no topic to be replaced
    // by.
    topic: wording ? null : newsTopic(clientId),
    expiresAt: addMs(ctx.clock.now(), 7 * DAY_MS),
    content: (
      <>
        {lines.map((line) => (
          <MailText key={line}>{line}</MailText>
        ))}
        {wording && (
          <MailCard label="What you accepted">
            {wording.split(/\n+/).map((paragraph, place) => (
              <MailDetail key={place}>{paragraph}</MailDetail>
            ))}
          </MailCard>
        )}
        <MailButton href={await myPageLink(ctx, clientId, "plan")}>{button}</MailButton>
      </>
    ),
  });
}

type Notice = { type: string; title: string; message: string };

/** Notifies the admins except the one who made the change. Some may not see prices, so it names none. */
export function notifyAdminsOfAgreement(ctx: Ctx, clientId: string, notice: Notice): Promise<void> {
  const link = agreementPath(clientId);
  return notifyAdmins(ctx, "clients", { ...notice, link, clientId }, { except: ctx.actor?.userId });
}

/** Any other change names the plan's price. */
const unpricedActions = ["schedule_changed", "start_changed", "withdrawn", "renewal_withdrawn"];

/** Adds a change to the client's timeline and the audit log. */
export async function recordChange(
  ctx: Ctx,
  { id, clientId }: { id: string; clientId: string },
  action: string,
  description: string,
): Promise<void> {
  await logActivity(ctx, {
    clientId,
    type: "other",
    description,
    showsMoney: !unpricedActions.includes(action),
  });
  await audit(ctx, {
    action: `agreement.${action}`,
    subjectId: clientId,
    details: { agreementId: id },
  });
}
