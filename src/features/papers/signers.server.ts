import { and, eq, type SQL, sql } from "drizzle-orm";
import { hasPassword, isStaff } from "~/features/accounts/scopes.server";
import { users } from "~/features/accounts/tables.server";
import { isOnRoster } from "~/features/assistants/scopes.server";
import { assistants } from "~/features/assistants/tables.server";
import { logActivity } from "~/features/clients/index.server";
import { clientName } from "~/features/clients/model";
import { isListedClient } from "~/features/clients/scopes.server";
import { clientEmails, clients } from "~/features/clients/tables.server";
import { audit } from "~/platform/audit.server";
import type { Ctx } from "~/platform/context.server";
import { isAnyOf } from "~/platform/db/bulk.server";
import { foundRow } from "~/platform/db/rows.server";
import { fullName } from "~/platform/text-rules";
import type { Signer } from "./model";

export type Person = {
  /** What staff call the person. A client with no name goes by the business or the address. */
  label: string;
  name: string;
  email: string | null;
  business: string | null;
  /** An assistant's account. */
  userId: string | null;
  /** Neither an inactive assistant nor an archived client. */
  isPresent: boolean;
  /** An assistant can sign only after accepting an invitation. A client needs only the link. */
  canSignIn: boolean;
};

const flag = (condition?: SQL) => sql<boolean>`(${condition})`;

/** Each row with its signer, in two queries however many there are. */
export async function withPeople<Row extends Signer>(
  ctx: Ctx,
  rows: Row[],
): Promise<(Row & { person: Person })[]> {
  if (rows.length === 0) return [];
  const people = new Map<string | null | undefined, Person>();
  const staff = await ctx.db
    .select({
      id: assistants.id,
      userId: users.id,
      name: users.name,
      email: users.email,
      isPresent: flag(and(isOnRoster, isStaff)),
      canSignIn: hasPassword,
    })
    .from(assistants)
    .innerJoin(users, eq(users.id, assistants.userId))
    .where(
      isAnyOf(
        assistants.id,
        rows.flatMap(({ assistantId }) => assistantId ?? []),
      ),
    );
  for (const { id, ...one } of staff) people.set(id, { ...one, label: one.name, business: null });

  const { firstName, lastName, businessName } = clients;
  const founders = await ctx.db
    .select({
      id: clients.id,
      firstName,
      lastName,
      businessName,
      email: clientEmails.address,
      isPresent: flag(isListedClient),
    })
    .from(clients)
    .leftJoin(
      clientEmails,
      and(eq(clientEmails.clientId, clients.id), eq(clientEmails.isPrimary, true)),
    )
    .where(
      isAnyOf(
        clients.id,
        rows.flatMap(({ clientId }) => clientId ?? []),
      ),
    );
  for (const one of founders) {
    const { email, isPresent, businessName: business } = one;
    people.set(one.id, {
      label: clientName(one),
      name: fullName(one),
      email,
      business,
      userId: null,
      isPresent,
      canSignIn: true,
    });
  }

  return rows.flatMap((row) => {
    const person = people.get((row.clientId ?? row.assistantId)?.toLowerCase());
    return person ? [{ ...row, person }] : [];
  });
}

export async function getPerson(ctx: Ctx, signer: Signer): Promise<Person> {
  const whenMissing = signer.clientId ? "Client not found" : "Assistant not found";
  return foundRow(await withPeople(ctx, [signer]), whenMissing).person;
}

/** Every change to one person's papers waits here first, and so does a merge or an erasure. */
export async function lockPerson(ctx: Ctx, signer: Signer): Promise<Person> {
  const table = signer.clientId ? clients : assistants;
  const id = signer.clientId ?? signer.assistantId ?? "";
  await ctx.db.select({ id: table.id }).from(table).where(eq(table.id, id)).for("no key update");
  return getPerson(ctx, signer);
}

/** Adds a change to the audit log and a client's timeline. The log outlives an erasure, so it has no title. */
export async function recordChange(
  ctx: Ctx,
  { id, assistantId, clientId }: Signer & { id: string },
  action: string,
  description: string,
): Promise<void> {
  if (clientId) await logActivity(ctx, { clientId, type: "other", description });
  const subjectId = clientId ?? assistantId ?? undefined;
  await audit(ctx, { action: `paper.${action}`, subjectId, details: { paperId: id } });
}
