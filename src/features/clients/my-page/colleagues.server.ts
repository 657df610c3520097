// Who a client's colleagues are. The workspace decides when one may be invited.
import { and, asc, eq, inArray, not } from "drizzle-orm";
import { audit } from "~/platform/audit.server";
import { type ClientDataRule, followsClient } from "~/platform/client-data.server";
import type { Ctx } from "~/platform/context.server";
import { foundRow, onlyRow } from "~/platform/db/rows.server";
import { badInput, DomainError } from "~/platform/errors";
import { lockClient } from "../lock-clients.server";
import { logActivity } from "../log-activity.server";
import { addressesOf } from "../record/addresses.server";
import { isHeldColleague } from "../scopes.server";
import {
  type ColleagueRow,
  deleteSignInMail,
  mailInvitation,
  stopMailTo,
  tellOfHold,
  tellOfInvitation,
} from "./colleague-mail.server";
import { MOST_COLLEAGUES } from "./model";
import { colleagues } from "./tables.server";

const NO_SUCH_COLLEAGUE = "This colleague is no longer on the list.";

const isOf = (clientId: string) => eq(colleagues.clientId, clientId);
const addressesIn = (rows: ColleagueRow[]) => rows.map(({ email }) => email);

const rowsOf = (ctx: Ctx, clientId: string) =>
  ctx.db
    .select()
    .from(colleagues)
    .where(isOf(clientId))
    .orderBy(asc(colleagues.name), asc(colleagues.email));

function standingOf({ heldAt, joinedAt }: ColleagueRow) {
  if (heldAt) return "held" as const;
  return joinedAt ? ("joined" as const) : ("invited" as const);
}

export async function listColleagues(ctx: Ctx, clientId: string) {
  return (await rowsOf(ctx, clientId)).map((row) => {
    const { id, name, email, invitedAt, joinedAt } = row;
    return { id, name, email, standing: standingOf(row), since: joinedAt ?? invitedAt };
  });
}

/** The caller holds the client's lock, so two invitations at once cannot share the last place. */
async function requireRoom(ctx: Ctx, clientId: string): Promise<void> {
  const taken = await ctx.db.$count(colleagues, and(isOf(clientId), not(isHeldColleague)));
  if (taken < MOST_COLLEAGUES) return;
  throw new DomainError(
    "CONFLICT",
    `You can have at most ${MOST_COLLEAGUES} colleagues. Remove one to make room.`,
  );
}

export type Invitee = { name: string; email: string };

export async function addColleague(ctx: Ctx, clientId: string, { name, email }: Invitee) {
  const client = await lockClient(ctx, clientId);
  if ((await addressesOf(ctx, clientId)).includes(email)) {
    throw badInput({ email: "This is your own address. Enter your colleague’s" });
  }
  if ((await ctx.db.$count(colleagues, and(isOf(clientId), eq(colleagues.email, email)))) > 0) {
    throw badInput({ email: "This address is already on your list" });
  }
  await requireRoom(ctx, clientId);

  const row = { clientId, name, email, invitedAt: ctx.clock.now() };
  const colleague = onlyRow(await ctx.db.insert(colleagues).values(row).returning());
  await mailInvitation(ctx, client, colleague);
  await tellOfInvitation(ctx, colleague);
  const description = `Invited ${name} (${email}) to the client portal as a colleague`;
  await logActivity(ctx, { clientId, type: "other", description });
  return { id: colleague.id };
}

/** Sends a new invitation, which is also how the client lets in a colleague whom a merge put on hold. */
export async function renewInvitation(ctx: Ctx, clientId: string, id: string): Promise<void> {
  const client = await lockClient(ctx, clientId);
  const isIt = and(isOf(clientId), eq(colleagues.id, id));
  const colleague = foundRow(await ctx.db.select().from(colleagues).where(isIt), NO_SUCH_COLLEAGUE);
  if (colleague.heldAt) await requireRoom(ctx, clientId);
  await ctx.db.update(colleagues).set({ invitedAt: ctx.clock.now(), heldAt: null }).where(isIt);
  await mailInvitation(ctx, client, colleague);
}

/** The colleague's sessions and links go with the row. */
export async function deleteColleague(ctx: Ctx, clientId: string, id: string): Promise<void> {
  await lockClient(ctx, clientId);
  const isIt = and(isOf(clientId), eq(colleagues.id, id));
  const removed = foundRow(
    await ctx.db.delete(colleagues).where(isIt).returning(),
    NO_SUCH_COLLEAGUE,
  );
  await stopMailTo(ctx, clientId, [removed.email]);
  const description = `Removed the colleague ${removed.name} (${removed.email}) from the client portal`;
  await logActivity(ctx, { clientId, type: "other", description });
  if (ctx.actor) await audit(ctx, { action: "client.colleague_removed", subjectId: clientId });
}

export async function setColleagueZone(ctx: Ctx, id: string, timeZone: string): Promise<void> {
  await ctx.db.update(colleagues).set({ timeZone }).where(eq(colleagues.id, id));
}

/** Someone who was invited to one record must not come to see the other, unless the client says so. */
async function mergeColleagues(ctx: Ctx, fromId: string, intoId: string): Promise<void> {
  const all = [...(await rowsOf(ctx, intoId)), ...(await rowsOf(ctx, fromId))];
  const own = await addressesOf(ctx, intoId);
  const kept = all.filter(
    ({ email }, place) => !own.includes(email) && addressesIn(all).indexOf(email) === place,
  );
  const areAmong = (rows: ColleagueRow[]) =>
    inArray(
      colleagues.id,
      rows.map(({ id }) => id),
    );

  await ctx.db.delete(colleagues).where(areAmong(all.filter((row) => !kept.includes(row))));
  if (kept.length === 0) return;
  await ctx.db
    .update(colleagues)
    .set({ clientId: intoId, joinedAt: null, heldAt: ctx.clock.now() })
    .where(areAmong(kept));
  await stopMailTo(ctx, intoId, addressesIn(kept));
  await tellOfHold(ctx, intoId, kept);
}

export const colleaguesRule: ClientDataRule = {
  ...followsClient(colleagues),
  merge: mergeColleagues,
  async erase(ctx, clientId) {
    const erased = await ctx.db.delete(colleagues).where(isOf(clientId)).returning();
    await deleteSignInMail(ctx, addressesIn(erased));
  },
};
