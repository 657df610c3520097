import { href } from "react-router";
import { holderOf, type Position } from "~/features/accounts/access-levels";
import {
  countApiKeys,
  getName,
  listAdminsWho,
  listInvitationsBeyond,
  lockPosition,
} from "~/features/accounts/index.server";
import {
  describeHosting,
  describeSuccessor,
  handOverHosting,
} from "~/features/booking/index.server";
import {
  countOpenFollowUps,
  countResponsibleFor,
  reassignClients,
  reassignFollowUps,
} from "~/features/clients/index.server";
import { notifyUser } from "~/features/notifications/index.server";
import { audit } from "~/platform/audit.server";
import type { Ctx } from "~/platform/context.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { badInput, DomainError } from "~/platform/errors";
import { may } from "~/platform/permissions";
import { countOf, listOf } from "~/platform/text-rules";

/** Whoever is asking comes first, as the one who takes over unless another is chosen. */
async function listSuccessors(ctx: Ctx, userId: string) {
  const others = (await listAdminsWho(ctx, "clients")).filter(({ id }) => id !== userId);
  const isActor = ({ id }: { id: string }) => Number(id === ctx.actor?.userId);
  return others.sort((a, b) => isActor(b) - isActor(a));
}

/** What depends on an admin, for whoever is about to put that admin in another position. */
export async function describeDuties(ctx: Ctx, userId: string, position: Position) {
  const successors = [];
  for (const successor of await listSuccessors(ctx, userId)) {
    successors.push({ ...successor, ...(await describeSuccessor(ctx, userId, successor.id)) });
  }
  const invitations = await listInvitationsBeyond(ctx, userId, position);
  return {
    ...(await describeHosting(ctx, userId)),
    openFollowUps: await countOpenFollowUps(ctx, userId),
    clients: await countResponsibleFor(ctx, userId),
    apiKeys: await countApiKeys(ctx, userId),
    invitedNames: invitations.map(({ name }) => name),
    successors,
  };
}

/** Moves all of an admin's work with clients. Lock the position first, so that the successor stays. */
export async function handOver(ctx: Ctx, userId: string, successorId?: string): Promise<void> {
  const successors = await listSuccessors(ctx, userId);
  const successor = successorId ? successors.find(({ id }) => id === successorId) : successors[0];
  if (!successor) throw badInput({ successorId: "Choose another admin who works with clients" });

  const hosting = await handOverHosting(ctx, userId, successor.id);
  const clients = await countResponsibleFor(ctx, userId);
  const followUps = await countOpenFollowUps(ctx, userId);
  await reassignClients(ctx, userId, successor.id);
  await reassignFollowUps(ctx, userId, successor.id);

  const moved = [
    hosting.calls > 0 && countOf(hosting.calls, "call"),
    hosting.bookingLinks > 0 && countOf(hosting.bookingLinks, "booking link"),
    followUps > 0 && countOf(followUps, "follow-up"),
    clients > 0 && countOf(clients, "client"),
    hosting.hours && "the hours that guests can book",
  ].filter((part) => part !== false);
  const news = [
    moved.length > 0 && `You now have ${listOf(moved)}.`,
    hosting.clashingCalls > 0 &&
      `Your own calls clash with ${countOf(hosting.clashingCalls, "call")}, so you have a follow-up for each.`,
  ].filter((part) => part !== false);
  if (news.length === 0) return;

  const details = { to: successor.name, ...hosting, followUps, clients };
  await audit(ctx, { action: "account.work_handed_over", subjectId: userId, details });
  await notifyUser(ctx, successor.id, {
    type: "follow_up_assigned",
    needs: "clients",
    title: `You took over from ${await getName(ctx, userId)}`,
    message: news.join(" "),
    link: href("/admin/calendar"),
  });
}

/** For someone who has already left: calls that clashed then, or that an earlier version left behind. */
export function handOverLeftWork(ctx: Ctx, userId: string, successorId?: string): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    if (may(holderOf(await lockPosition(ctx, userId)), "clients")) {
      throw new DomainError("CONFLICT", "This admin still works with clients.");
    }
    await handOver(ctx, userId, successorId);
  });
}
