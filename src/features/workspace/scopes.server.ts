import { eq, gte, isNotNull, not, type SQLWrapper, sql } from "drizzle-orm";
import { isRunningAgreement } from "~/features/agreements/scopes.server";
import { agreements } from "~/features/agreements/tables.server";
import { isActivePlacement } from "~/features/placements/scopes.server";
import { placements } from "~/features/placements/tables.server";
import { isOneOf } from "~/platform/db/columns.server";
import { fallsBetween, type Instants } from "~/platform/db/days.server";
import { openTaskStatuses } from "./model";
import { attachments, comments, repeats, tasks } from "./tables.server";

/** Its statuses are written out, so that the database can use the index of open tasks. */
export const isOpenTask = isOneOf(tasks.status, openTaskStatuses);
export const isClosedTask = not(isOpenTask);
export const wasDoneSince = (instant: Date) => gte(tasks.completedAt, instant);
export const wasDoneBetween = (instants: Instants) => fallsBetween(tasks.completedAt, instants);
export const waitsOnClient = eq(tasks.status, "waiting");
/** Such a task keeps its assistant, who may have done none of it. */
export const wasTickedOffByClientSide = sql`coalesce((
  select move.author_party in ('client', 'colleague') from ${comments} move
  where move.thread_id = ${tasks}.id and move.to_status = 'done'
  order by move.position desc limit 1), false)`;

export const isRunningRepeat = isNotNull(repeats.nextOn);

export const isSharedComment = eq(comments.isPrivate, false);
/** Someone wrote or sent something in it. The other entries are only a task's history. */
export const isMessage = sql`(${comments.text} <> ''
  or exists (select from ${attachments} where ${attachments.commentId} = ${comments}.id))`;

/** Any visitor can become a lead, so only a client who is being served can add to a workspace. */
export const hasOpenWorkspace = (client: SQLWrapper | string) =>
  sql<boolean>`(
    exists (select from ${agreements} where ${eq(agreements.clientId, client)} and ${isRunningAgreement})
    or exists (select from ${placements} where ${eq(placements.clientId, client)} and ${isActivePlacement}))`;
