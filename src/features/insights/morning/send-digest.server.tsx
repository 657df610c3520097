import { href } from "react-router";
import { findActor } from "~/features/accounts/index.server";
import { callKindLabels, isBooked } from "~/features/booking/model";
import { clientName, clientPath } from "~/features/clients/model";
import { digestRecipients } from "~/features/notifications/index.server";
import { currentMailServer, getAgency } from "~/features/settings/index.server";
import { type Ctx, type StaffCtx } from "~/platform/context.server";
import { inTransaction } from "~/platform/db/transaction.server";
import {
  MailButton,
  MailCard,
  MailDetail,
  MailLayout,
  MailLink,
  MailText,
} from "~/platform/mail/layout.server";
import { queueMail } from "~/platform/mail/outbox.server";
import { may } from "~/platform/permissions";
import {
  dateIn,
  formatDateTime,
  formatInstant,
  formatTime,
  zoneName,
} from "~/platform/time/format";
import { agencyMoment, type Moment } from "../moment.server";
import { getQueue, responsibleAdmins } from "../queue/queue.server";
import { digests } from "../tables.server";
import { listClientsAtRisk } from "./clients-at-risk.server";
import { listCallsAroundNow } from "./coming-calls.server";
import { summarize } from "./summary";

export const DIGEST_TOPIC = "digest";
const LINES_SHOWN = 12;
/**
 * These hours are in the agency's time zone. A server that is down all morning sends no digest that
 * day.
 */
const [FIRST_HOUR, LAST_HOUR] = [7, 11];

type Line = { to: string; name: string; fact: string };

/** What this admin may see, less the work that is a colleague's. */
async function readSections(ctx: StaffCtx, { now, today, timeZone }: Moment) {
  const queue = await getQueue(ctx, { limit: LINES_SHOWN, whose: "not others" });
  const handlesClients = may(ctx.actor, "clients");
  const allCalls = handlesClients ? await listCallsAroundNow(ctx) : [];
  const atRisk = handlesClients ? await listClientsAtRisk(ctx) : [];
  const responsible = await responsibleAdmins(ctx, [
    ...allCalls.map(({ client }) => client.id),
    ...atRisk.map(({ clientId }) => clientId),
  ]);
  const { userId } = ctx.actor;
  const isNotOthers = (clientId: string) => (responsible.get(clientId) ?? userId) === userId;
  const work = queue.rows.map((row) => ({
    to: row.action.to,
    name: row.title,
    fact:
      "promise" in row
        ? `${row.dueAt < now ? "Was due" : "Due"} ${formatDateTime(row.dueAt, timeZone)}`
        : row.status,
  }));
  const calls = allCalls
    .filter(({ hostUserId, client }) => hostUserId === userId || isNotOthers(client.id))
    .filter((call) => isBooked(call) && dateIn(call.startsAt, timeZone) === today)
    .map(({ client, kind, startsAt }) => ({
      to: clientPath(client.id),
      name: clientName(client),
      fact: `${formatTime(startsAt, timeZone)}, ${callKindLabels[kind]}`,
    }));
  const risks = atRisk
    .filter(({ clientId }) => isNotOthers(clientId))
    .map(({ clientId, name, reasons }) => ({
      to: clientPath(clientId),
      name,
      fact: reasons.join(". "),
    }));

  const section = (label: string, lines: Line[], total = lines.length) =>
    total > 0 ? [{ label, lines: lines.slice(0, LINES_SHOWN), more: total - LINES_SHOWN }] : [];
  return {
    summary: summarize(queue, handlesClients && !queue.leavesOutOthers),
    sections: [
      ...section("Needs you", work, queue.total),
      ...section("Today’s calls", calls),
      ...section("Clients at risk", risks),
    ],
  };
}

async function mailDigest(ctx: StaffCtx, moment: Moment) {
  const { now, today, timeZone } = moment;
  const { summary, sections } = await readSections(ctx, moment);
  if (sections.length === 0) return;

  const { publicUrl } = ctx.config;
  const body = (
    <MailLayout agencyName={(await getAgency(ctx)).name} preview={summary} title="Good morning.">
      <MailText>
        {summary} Times are in {zoneName(timeZone, now)}.
      </MailText>
      {sections.map(({ label, lines, more }) => (
        <MailCard key={label} label={label}>
          {lines.map(({ to, name, fact }, place) => (
            <MailDetail key={place}>
              <MailLink href={publicUrl + to}>{name}</MailLink> · {fact}
            </MailDetail>
          ))}
          {more > 0 && <MailDetail>And {more} more.</MailDetail>}
        </MailCard>
      ))}
      <MailButton href={`${publicUrl}${href("/admin/dashboard")}`}>Open your dashboard</MailButton>
      <MailDetail>
        You can turn this email off in{" "}
        <MailLink href={`${publicUrl}${href("/admin/account")}`}>your account</MailLink>.
      </MailDetail>
    </MailLayout>
  );
  await queueMail(ctx, {
    subject: `Morning digest: ${summary}`,
    body,
    topic: DIGEST_TOPIC,
    to: { name: ctx.actor.name, address: ctx.actor.email },
    expiresAt: moment.endOf(today),
  });
}

/** Once each morning, and only if there is something to say and a way to send it. */
export async function sendDigest(ctx: Ctx): Promise<void> {
  const moment = await agencyMoment(ctx);
  const { now, today, timeZone } = moment;
  const hour = Number(formatInstant(now, timeZone, { hour: "numeric", hourCycle: "h23" }));
  if (hour < FIRST_HOUR || hour > LAST_HOUR || !(await currentMailServer(ctx))) return;

  await inTransaction(ctx, async (ctx) => {
    const claimed = await ctx.db
      .insert(digests)
      .values({ day: today })
      .onConflictDoNothing()
      .returning();
    if (claimed.length === 0) return;
    for (const { userId } of await digestRecipients(ctx)) {
      const actor = await findActor(ctx, userId);
      if (actor) await mailDigest({ ...ctx, actor }, moment);
    }
  });
}
