import { getSignInPolicy, listAccounts } from "~/features/accounts/index.server";
import { listAssistantRecords } from "~/features/assistants/index.server";
import { listFormerHostsWithWork } from "~/features/booking/index.server";
import type { Ctx } from "~/platform/context.server";

export async function listStaff(ctx: Ctx) {
  const records = new Map((await listAssistantRecords(ctx)).map(({ userId, id }) => [userId, id]));
  const withLeftWork = await listFormerHostsWithWork(ctx);
  const people = (await listAccounts(ctx)).map((person) => ({
    ...person,
    assistantId: records.get(person.id) ?? null,
    hasLeftWork: withLeftWork.includes(person.id),
  }));
  return { ...(await getSignInPolicy(ctx)), people };
}
