import { and, eq } from "drizzle-orm";
import { users } from "~/features/accounts/tables.server";
import { isOnRoster } from "~/features/assistants/scopes.server";
import { assistants } from "~/features/assistants/tables.server";
import type { Ctx } from "~/platform/context.server";
import { badInput } from "~/platform/errors";
import type { CallKind } from "../model";

function findOnRoster(ctx: Ctx, id?: string) {
  return ctx.db
    .select({
      id: assistants.id,
      name: users.name,
      email: users.email,
      timeZone: assistants.timeZone,
    })
    .from(assistants)
    .innerJoin(users, eq(users.id, assistants.userId))
    .where(and(isOnRoster, id ? eq(assistants.id, id) : undefined))
    .orderBy(users.name, assistants.id);
}

export async function listCandidates(ctx: Ctx) {
  return (await findOnRoster(ctx)).map(({ id, name }) => ({ id, name }));
}

type WithCandidate = { kind: CallKind; candidateId?: string | null };

/** An assistant who has left the agency hears no more about the call. */
export async function candidateOf(ctx: Ctx, { candidateId }: WithCandidate) {
  return candidateId ? (await findOnRoster(ctx, candidateId))[0] : undefined;
}

export async function checkCandidate(ctx: Ctx, request: WithCandidate): Promise<void> {
  if (!request.candidateId) return;
  if (request.kind !== "interview")
    throw badInput({ candidateId: "Only an interview has a candidate" });
  if (!(await candidateOf(ctx, request))) {
    throw badInput({ candidateId: "Choose an assistant who is still with the agency" });
  }
}
