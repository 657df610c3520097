import { eq } from "drizzle-orm";
import { href } from "react-router";
import { clientPath } from "~/features/clients/model";
import { getAgency } from "~/features/settings/index.server";
import type { Ctx } from "~/platform/context.server";
import { onlyRow } from "~/platform/db/rows.server";
import { queueMail, retireMail } from "~/platform/mail/outbox.server";
import { plainName } from "~/platform/mail/plain-name";
import { formatZonedDateTime } from "~/platform/time/format";
import { findHosts, type Host } from "../availability/hosts.server";
import { callKindLabels, callNoun, callPath } from "../model";
import { hosts } from "../tables.server";
import { type CallChange, FormerHostMail, GuestCallMail, HostCallMail } from "./emails.server";
import { type Call, writeInvitation } from "./invitation.server";

export async function hostOf(ctx: Ctx, call: { hostId: string }): Promise<Host> {
  return onlyRow(await findHosts(ctx, eq(hosts.id, call.hostId)));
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

/**
 * Mails the guest and the host the call as it now stands, each with the invitation. A host who had
 * the call before gets a cancellation.
 */
export async function sendInvitations(
  ctx: Ctx,
  call: Call,
  change: CallChange,
  before = call,
): Promise<void> {
  const { name: agencyName, contactEmail } = await getAgency(ctx);
  const host = await hostOf(ctx, call);
  const { publicUrl } = ctx.config;
  const method = change === "cancelled" ? "CANCEL" : "REQUEST";
  const noun = callNoun(call.kind);
  const facts = { change, call, host, agencyName };
  const invitation = (call: Call, words: { summary: string; description: string }) =>
    ({
      method,
      content: writeInvitation({ method, call, host, agencyName, now: ctx.clock.now(), ...words }),
    }) as const;
  const shared = { topic: `call:${call.id}`, clientId: call.clientId, expiresAt: call.endsAt };
  await retireMail(ctx, shared.topic);

  const guestTime = formatZonedDateTime(call.startsAt, call.guestTimeZone);
  const guestLink =
    publicUrl + (method === "CANCEL" ? href("/book-assessment") : callPath(call.token));
  await queueMail(ctx, {
    ...shared,
    to: { name: plainName(call.guestName), address: call.guestEmail },
    replyTo: host.email ?? contactEmail,
    subject: {
      booked: `Your ${noun} is booked for ${guestTime}`,
      moved: `Your ${noun} has moved to ${guestTime}`,
      rehosted: `Your ${noun} on ${guestTime} is now with ${host.name}`,
      cancelled: `Your ${noun} on ${guestTime} is canceled`,
    }[change],
    body: <GuestCallMail {...facts} link={guestLink} />,
    invitation: invitation(
      { ...call, guestName: plainName(call.guestName) },
      guestEntry(ctx, call, agencyName),
    ),
  });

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
