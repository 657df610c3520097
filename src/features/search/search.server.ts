import { and, desc, eq, inArray, sql } from "drizzle-orm";
import { users } from "~/features/accounts/tables.server";
import { assistants } from "~/features/assistants/tables.server";
import { folded } from "~/features/clients/index.server";
import { clientName } from "~/features/clients/model";
import { displayPhone } from "~/features/clients/phone";
import { isReadableBy } from "~/features/clients/scopes.server";
import { searchWords } from "~/features/clients/search-text";
import { activities, clientEmails, clients } from "~/features/clients/tables.server";
import type { Ctx } from "~/platform/context.server";
import { may } from "~/platform/permissions";
import { RESULTS_PER_KIND, SEARCH_MIN_LENGTH } from "./model";
import { containsAll, newestMatches } from "./newest-matches.server";

const { firstName, lastName, businessName } = clients;
const foldInDatabase = (term: string) => folded(sql`${term}::text`);

async function findClients(ctx: Ctx, term: string) {
  const ids = await newestMatches<string>(
    ctx,
    {
      table: clients,
      text: sql`${clients.searchText}`,
      recency: clients.createdAt,
      fold: (word) => sql`${word}`,
    },
    searchWords(term),
  );
  const { id, phone } = clients;
  const email = clientEmails.address;
  const rows = await ctx.db
    .select({
      id,
      firstName,
      lastName,
      businessName,
      email,
      phone,
      stage: clients.stage,
      archivedAt: clients.archivedAt,
    })
    .from(clients)
    .leftJoin(clientEmails, and(eq(clientEmails.clientId, id), clientEmails.isPrimary))
    .where(inArray(id, ids))
    .orderBy(desc(clients.createdAt), desc(id));
  return rows.map((row) => ({ ...row, phoneDisplay: row.phone && displayPhone(row.phone) }));
}

function findAssistants(ctx: Ctx, words: string[][]) {
  const text = folded(sql`(${users.name} || ' ' || ${users.email})`);
  return ctx.db
    .select({ id: assistants.id, name: users.name, email: users.email })
    .from(assistants)
    .innerJoin(users, eq(users.id, assistants.userId))
    .where(containsAll({ text, fold: foldInDatabase }, words))
    .orderBy(users.name, assistants.id)
    .limit(RESULTS_PER_KIND);
}

async function findActivities(ctx: Ctx, words: string[][]) {
  const { id, clientId, type, description } = activities;
  const ids = await newestMatches<number>(
    ctx,
    {
      table: activities,
      text: folded(description),
      recency: id,
      fold: foldInDatabase,
      only: isReadableBy(ctx.actor),
    },
    words,
  );
  const rows = await ctx.db
    .select({
      id,
      clientId,
      type,
      description,
      createdAt: activities.createdAt,
      client: { firstName, lastName, businessName },
    })
    .from(activities)
    .innerJoin(clients, eq(clients.id, clientId))
    .where(inArray(id, ids))
    .orderBy(desc(activities.createdAt), desc(id));
  return rows.map(({ client, ...activity }) => ({ ...activity, clientName: clientName(client) }));
}

export async function search(ctx: Ctx, term: string) {
  // The database folds its own texts, and keeps the marks that are letters in other scripts.
  const words = searchWords(term, (text) => text.normalize("NFKC"));
  if (term.length < SEARCH_MIN_LENGTH || searchWords(term).length === 0) {
    return { clients: [], assistants: [], activities: [] };
  }
  return {
    clients: await findClients(ctx, term),
    assistants: may(ctx.actor, "assistants") ? await findAssistants(ctx, words) : [],
    activities: may(ctx.actor, "clients") ? await findActivities(ctx, words) : [],
  };
}
