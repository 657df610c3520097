import { countApiKeys, getSignInPolicy, listAccounts } from "~/features/accounts/index.server";
import { listAssistantRecords } from "~/features/assistants/index.server";
import { describeHosting } from "~/features/booking/index.server";
import { countOpenFollowUps } from "~/features/clients/index.server";
import type { Ctx } from "~/platform/context.server";

export async function listStaff(ctx: Ctx) {
  const records = new Map((await listAssistantRecords(ctx)).map(({ userId, id }) => [userId, id]));
  const people = (await listAccounts(ctx)).map((person) => ({
    ...person,
    assistantId: records.get(person.id) ?? null,
  }));
  return { ...(await getSignInPolicy(ctx)), people };
}

/** What depends on an admin, for whoever is about to remove that admin's role. */
export async function describeDuties(ctx: Ctx, userId: string) {
  return {
    ...(await describeHosting(ctx, userId)),
    openFollowUps: await countOpenFollowUps(ctx, userId),
    apiKeys: await countApiKeys(ctx, userId),
  };
}
