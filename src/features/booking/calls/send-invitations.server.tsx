import { and, eq, ne } from "drizzle-orm";
import { href } from "react-router";
import { clientPath } from "~/features/clients/model";
import { composeMail, getAgency } from "~/features/settings/index.server";
import type { Ctx } from "~/platform/context.server";
import { builtOnce, type Given } from "~/platform/db/built-once.server";
import { onlyRow } from "~/platform/db/rows.server";
import { atOnce } from "~/platform/db/together.server";
import { queueMail, retireMail } from "~/platform/mail/outbox.server";
import { plainName } from "~/platform/mail/plain-name";
import { formatZonedDateTime } from "~/platform/time/format";
import { findHosts, type Host } from "../availability/hosts.server";
import { callKindLabels, callNoun, callPath } from "../model";
import { isUpcomingAssessmentAt } from "../scopes.server";
import { calls, hosts } from "../tables.server";
import { candidateOf } from "./candidates.server";
import { type CallChange, CandidateCallMail, FormerHostMail, HostCallMail } from "./emails.server";
import { guestLetter } from "./guest-emails.server";
import { type Call, writeInvitation } from "./invitation.server";

const readHost = builtOnce((ctx, { hostId }: Given<"hostId">) =>
  findHosts(ctx, eq(hosts.id, hostId)),
);

export async function hostOf(ctx: Ctx, call: { hostId: string }): Promise<Host> {
  return onlyRow(await readHost(ctx, { hostId: call.hostId }));
}

/** How the call reads in the guest's own calendar. */
export function guestEntry(ctx: Ctx, call: Call, agencyName: string) {
  return {
    summary: `${call.kind === "assessment" ? "Free assessment" : callKindLabels[call.kind]} with ${agencyName}`,
    description: `Move or cancel your call: ${ctx.config.publicUrl}${callPath(call.token)}`,
  };
}

/** How the call reads in the host's. */
export function hostEntry(ctx: Ctx, call: Call) {
  const link = ctx.config.publicUrl + clientPath(call.clientId);
  return {
    summary: `${callKindLabels[call.kind]}: ${call.guestName}`,
    description: `${call.assessmentId ? "Assessment" : "Client record"}: ${link}`,
  };
}

/** It has no topic, so that a later change to the call cannot hold it back. */
async function releaseHost(ctx: Ctx, before: Call, call: Call, newHostName: string) {
  const host = await hostOf(ctx, before);
  if (!host.email) return;
  const { name: agencyName } = await getAgency(ctx);
  const content = writeInvitation({
    method: "CANCEL",
    call: { ...before, sequence: call.sequence },
    host,
    isForHostAlone: true,
    agencyName,
    now: ctx.clock.now(),
    summary: hostEntry(ctx, before).summary,
    description: `${newHostName} now hosts this call.`,
  });
  const { timeZone } = host;
  await queueMail(ctx, {
    to: { name: host.name, address: host.email },
    isForStaff: true,
    subject: `Handed over: ${call.guestName}, ${formatZonedDateTime(before.startsAt, timeZone)}`,
    clientId: call.clientId,
    expiresAt: before.endsAt,
    body: <FormerHostMail call={before} {...{ timeZone, newHostName, agencyName }} />,
    invitation: { method: "CANCEL", content },
  });
}

const findOthers = builtOnce((ctx, call: Given<"id" | "clientId" | "guestEmail" | "now">) =>
  ctx.db
    .select({ startsAt: calls.startsAt, token: calls.token })
    .from(calls)
    .where(
      and(
        eq(calls.clientId, call.clientId),
        eq(calls.guestEmail, call.guestEmail),
        ne(calls.id, call.id),
        isUpcomingAssessmentAt(call.now),
      ),
    )
    .orderBy(calls.startsAt),
);

/** Only mail to the guest's address may name these: anyone can type that address into the form. */
async function otherAssessments(ctx: Ctx, call: Call) {
  if (call.kind !== "assessment") return [];
  const { id, clientId, guestEmail } = call;
  const now = ctx.clock.now().toISOString();
  const others = await findOthers(ctx, { id, clientId, guestEmail, now });
  return others.map(({ startsAt, token }) => ({
    startsAt,
    link: ctx.config.publicUrl + callPath(token),
  }));
}

async function inviteCandidate(ctx: Ctx, call: Call, change: CallChange, host: Host) {
  const candidate = await candidateOf(ctx, call);
  if (!candidate) return;
  const agency = await getAgency(ctx);
  const method = change === "cancelled" ? "CANCEL" : "REQUEST";
  const timeZone = candidate.timeZone ?? agency.timeZone;
  const summary = `Interview with ${plainName(call.guestName) || "a client"}`;
  const lead = {
    booked: "New",
    moved: "Moved",
    rehosted: "New host",
    relinked: "Updated",
    resent: "Updated",
    cancelled: "Canceled",
  }[change];
  const title = `${lead}: ${summary}`;
  const facts = { call, host, agencyName: agency.name };
  const content = writeInvitation({
    ...facts,
    // The candidate stands in the guest's place, so that neither learns the other's address.
    call: { ...call, guestName: candidate.name, guestEmail: candidate.email },
    method,
    now: ctx.clock.now(),
    summary,
    description: `Hosted by ${host.name}.`,
  });
  await queueMail(ctx, {
    topic: `call:${call.id}`,
    clientId: call.clientId,
    expiresAt: call.endsAt,
    to: { name: candidate.name, address: candidate.email },
    isForStaff: true,
    replyTo: host.email ?? agency.contactEmail,
    subject: `${title}, ${formatZonedDateTime(call.startsAt, timeZone)}`,
    body: <CandidateCallMail {...facts} {...{ change, title, timeZone }} />,
    invitation: { method, content },
  });
}

/**
 * Mails the guest, the host and any candidate the call as it now stands, each with the invitation.
 * A host who had the call before gets a cancellation.
 */
export async function sendInvitations(
  ctx: Ctx,
  call: Call,
  change: CallChange,
  before = call,
): Promise<void> {
  const shared = { topic: `call:${call.id}`, clientId: call.clientId, expiresAt: call.endsAt };
  const [{ name: agencyName, contactEmail }, host, others] = await atOnce([
    getAgency(ctx),
    hostOf(ctx, call),
    otherAssessments(ctx, call),
    retireMail(ctx, shared.topic),
  ]);
  const { publicUrl } = ctx.config;
  const method = change === "cancelled" ? "CANCEL" : "REQUEST";
  const noun = callNoun(call.kind);
  const facts = { change, call, host, agencyName };
  const invitation = (call: Call, words: { summary: string; description: string }) =>
    ({
      method,
      content: writeInvitation({ method, call, host, agencyName, now: ctx.clock.now(), ...words }),
    }) as const;

  const guestLink =
    publicUrl + (method === "CANCEL" ? href("/book-assessment") : callPath(call.token));
  const letter = guestLetter({ change, call, host, link: guestLink, others });
  await queueMail(ctx, {
    ...shared,
    to: { name: plainName(call.guestName), address: call.guestEmail },
    replyTo: host.email ?? contactEmail,
    ...(await composeMail(ctx, letter, call.guestName)),
    invitation: invitation(
      { ...call, guestName: plainName(call.guestName) },
      guestEntry(ctx, call, agencyName),
    ),
  });

  await inviteCandidate(ctx, call, change, host);

  const hasNewHost = before.hostId !== call.hostId;
  if (hasNewHost && before.endsAt > ctx.clock.now())
    await releaseHost(ctx, before, call, host.name);

  if (!host.email) return;
  const hostChange = hasNewHost ? "rehosted" : change;
  const hostTime = formatZonedDateTime(call.startsAt, host.timeZone);
  const clientLink = publicUrl + clientPath(call.clientId);
  const lead = {
    booked: `New ${noun}`,
    moved: "Moved",
    rehosted: "Now yours",
    relinked: "Updated",
    resent: "Updated",
    cancelled: "Canceled",
  }[hostChange];
  await queueMail(ctx, {
    ...shared,
    to: { name: host.name, address: host.email },
    isForStaff: true,
    replyTo: call.guestEmail,
    subject: `${lead}: ${call.guestName}, ${hostTime}`,
    body: (
      <HostCallMail {...facts} change={hostChange} link={clientLink} adminName={ctx.actor?.name} />
    ),
    invitation: invitation(call, hostEntry(ctx, call)),
  });
}
