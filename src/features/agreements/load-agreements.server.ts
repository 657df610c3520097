import { and, asc, eq, getTableColumns, inArray, type SQL } from "drizzle-orm";
import type { Ctx } from "~/platform/context.server";
import type { Pause } from "./schedule";
import { agreementPauses, agreements, agreementTerms } from "./tables.server";

const { wording, ...columns } = getTableColumns(agreements);

type TermsRow = typeof agreementTerms.$inferSelect;

/** It is a `Schedule`. The wording, which is long, is left out. */
export type Agreement = Omit<typeof agreements.$inferSelect, "wording"> & {
  terms: [TermsRow, ...TermsRow[]];
  pauses: Pause[];
};

/** Those that meet the condition, oldest first, in two queries however many they are. */
export async function loadAgreements(ctx: Ctx, condition?: SQL): Promise<Agreement[]> {
  const rows = await ctx.db
    .select({ agreement: columns, terms: agreementTerms })
    .from(agreements)
    .innerJoin(agreementTerms, eq(agreementTerms.agreementId, agreements.id))
    .where(condition)
    .orderBy(asc(agreements.startsOn), asc(agreements.id), asc(agreementTerms.startsOn));
  if (rows.length === 0) return [];

  const byId = new Map<string, Agreement>();
  for (const { agreement, terms } of rows) {
    const known = byId.get(agreement.id);
    if (known) known.terms.push(terms);
    else byId.set(agreement.id, { ...agreement, terms: [terms], pauses: [] });
  }
  const pauses = await ctx.db
    .select(getTableColumns(agreementPauses))
    .from(agreementPauses)
    .innerJoin(agreements, eq(agreements.id, agreementPauses.agreementId))
    .where(condition)
    .orderBy(asc(agreementPauses.startsOn));
  for (const { agreementId, ...pause } of pauses) byId.get(agreementId)?.pauses.push(pause);
  return [...byId.values()];
}

/** Those that were accepted, whether or not they have ended since: one client's, or everyone's. */
export function loadAcceptedAgreements(ctx: Ctx, clientId?: string): Promise<Agreement[]> {
  const isAccepted = inArray(agreements.status, ["accepted", "ended"]);
  return loadAgreements(
    ctx,
    and(isAccepted, clientId ? eq(agreements.clientId, clientId) : undefined),
  );
}
