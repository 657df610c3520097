import { and, eq, inArray, type SQL } from "drizzle-orm";
import { hasPassword, isAdminWho, isStaff } from "~/features/accounts/scopes.server";
import { users } from "~/features/accounts/tables.server";
import { clients } from "~/features/clients/tables.server";
import type { Ctx } from "~/platform/context.server";
import { builtOnce, type Given, type WithDb } from "~/platform/db/built-once.server";
import { insertRow } from "~/platform/db/insert-row.server";
import { atOnce } from "~/platform/db/together.server";
import { DELIVER_MAIL_JOB } from "~/platform/mail/outbox.server";
import type { Permission } from "~/platform/permissions";
import { remember } from "~/platform/remember";
import { isMailable, kindOf } from "./model";
import { mailChoices, notifications } from "./tables.server";

type Notice = Pick<
  typeof notifications.$inferInsert,
  "type" | "title" | "message" | "link" | "clientId" | "needs"
>;

type Reader = { id: string; mailedKinds: typeof mailChoices.$inferSelect.kinds | null };

async function notify(ctx: Ctx, { id: userId, mailedKinds }: Reader, notice: Notice) {
  const awaitsMail = isMailable(notice.type) && (mailedKinds ?? []).includes(kindOf(notice.type));
  const row = { ...notice, userId, awaitsMail, createdAt: ctx.clock.now() };
  await insertRow(ctx, notifications, row);
  if (awaitsMail) await ctx.jobs.wake(ctx.db, DELIVER_MAIL_JOB);
}

function findReaders(ctx: WithDb, who: SQL | undefined) {
  const { id, name, email } = users;
  return ctx.db
    .select({ id, name, email, hasPassword, mailedKinds: mailChoices.kinds })
    .from(users)
    .leftJoin(mailChoices, eq(mailChoices.userId, id))
    .where(who);
}

/** Someone who has been deactivated is told nothing. */
export async function notifyUser(ctx: Ctx, userId: string, notice: Notice): Promise<void> {
  const [person] = await findReaders(ctx, and(eq(users.id, userId), isStaff));
  if (person) await notify(ctx, person, notice);
}

const findAdminsWho = remember((needs: Permission) =>
  builtOnce((ctx) => findReaders(ctx, isAdminWho(needs))),
);

const findResponsible = builtOnce((ctx, { clientId }: Given<"clientId">) =>
  ctx.db
    .select({ responsibleId: clients.responsibleId })
    .from(clients)
    .where(eq(clients.id, clientId)),
);

/**
 * The admins whom a matter concerns: those who hold the permission. Day-to-day news of a client goes
 * to the client's responsible admin alone, if there is one.
 */
export async function adminsConcerned(ctx: Ctx, needs: Permission, clientId?: string | null) {
  const [admins, [client]] = await atOnce([
    findAdminsWho(needs)(ctx, {}),
    clientId && ["clients", "hours"].includes(needs) ? findResponsible(ctx, { clientId }) : [],
  ]);
  const responsible = admins.filter(({ id }) => id === client?.responsibleId);
  return responsible.length > 0 ? responsible : admins;
}

/** `except` leaves out one admin, such as the one who did the thing. */
export async function notifyAdmins(
  ctx: Ctx,
  needs: Permission,
  notice: Notice,
  { except }: { except?: string } = {},
) {
  for (const admin of await adminsConcerned(ctx, needs, notice.clientId)) {
    if (admin.id !== except) await notify(ctx, admin, { ...notice, needs });
  }
}

/** Any of them that is still to be emailed goes too. */
export async function dropNotificationsAbout(ctx: Ctx, clientIds: string[]): Promise<void> {
  await ctx.db.delete(notifications).where(inArray(notifications.clientId, clientIds));
}

/** What was said of a page that has since been closed to some is taken back from them. */
export async function restrictNotificationsTo(ctx: Ctx, needs: Permission, link: string) {
  await ctx.db.update(notifications).set({ needs }).where(eq(notifications.link, link));
}
