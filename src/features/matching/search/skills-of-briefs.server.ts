import { and, arrayContains, eq, not } from "drizzle-orm";
import { afterSkillChange, type SkillChange } from "~/features/assistants/index.server";
import { clientName } from "~/features/clients/model";
import { clients } from "~/features/clients/tables.server";
import type { Ctx } from "~/platform/context.server";
import { isOpenSearch } from "../scopes.server";
import { searches } from "../tables.server";

const asksFor = (skill: string) => arrayContains(searches.skills, [skill]);

/** Past searches follow too, since a client's next brief and the demand figures start from them. */
export async function changeSkillOfBriefs(ctx: Ctx, change: SkillChange): Promise<void> {
  await ctx.db
    .update(searches)
    .set({ skills: afterSkillChange(searches.skills, change) })
    .where(asksFor(change.from));
}

export async function listBriefsWithSkill(ctx: Ctx, skill: string) {
  const { firstName, lastName, businessName } = clients;
  const searching = await ctx.db
    .select({ firstName, lastName, businessName })
    .from(searches)
    .innerJoin(clients, eq(clients.id, searches.clientId))
    .where(and(asksFor(skill), isOpenSearch))
    .orderBy(firstName, lastName);
  return {
    searchingClients: searching.map(clientName),
    pastSearches: await ctx.db.$count(searches, and(asksFor(skill), not(isOpenSearch))),
  };
}
