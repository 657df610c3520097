import { asc, eq, inArray, type SQL } from "drizzle-orm";
import { users } from "~/features/accounts/tables.server";
import { isOnRoster } from "~/features/assistants/scopes.server";
import { assistants } from "~/features/assistants/tables.server";
import type { Ctx } from "~/platform/context.server";
import { foundRow } from "~/platform/db/rows.server";
import { loadStandings } from "../standings.server";
import { certificates } from "../tables.server";

/** Lists assistants with their certificates and their standing in every published module. */
export async function listTrainees(ctx: Ctx, which: SQL = isOnRoster) {
  const people = await ctx.db
    .select({ id: assistants.id, userId: assistants.userId, name: users.name })
    .from(assistants)
    .innerJoin(users, eq(users.id, assistants.userId))
    .where(which)
    .orderBy(asc(users.name), asc(assistants.id));
  const ids = people.map(({ id }) => id);
  const standingsOf = await loadStandings(ctx, ids);
  const issued = await ctx.db
    .select()
    .from(certificates)
    .where(inArray(certificates.assistantId, ids))
    .orderBy(asc(certificates.certifiedAt), asc(certificates.name));

  return people.map((person) => {
    const ownCertificates = issued.filter(({ assistantId }) => assistantId === person.id);
    return {
      ...person,
      modules: standingsOf(person.id),
      certificates: ownCertificates,
      courseCertificate: ownCertificates.find(({ isCourse }) => isCourse) ?? null,
    };
  });
}

export type Trainee = Awaited<ReturnType<typeof listTrainees>>[number];

export async function requireTrainee(ctx: Ctx, assistantId: string): Promise<Trainee> {
  return foundRow(await listTrainees(ctx, eq(assistants.id, assistantId)), "VA not found");
}

/** A draft is as missing as a module that never was. */
export function standingIn({ modules }: Trainee, moduleId: string) {
  return foundRow(
    modules.filter(({ id }) => id === moduleId),
    "Module not found",
  );
}
