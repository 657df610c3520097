import { eq } from "drizzle-orm";
import { users } from "~/features/accounts/tables.server";
import { requireMyAssistant } from "~/features/assistants/index.server";
import { assistants } from "~/features/assistants/tables.server";
import type { SharerCtx } from "~/features/placements/index.server";
import type { StaffCtx } from "~/platform/context.server";
import { foundRow } from "~/platform/db/rows.server";
import { takeTurn } from "~/platform/db/take-turn.server";
import { DomainError } from "~/platform/errors";
import { may } from "~/platform/permissions";
import {
  enterWorkspace,
  lockWorkspace,
  type Member,
  staffMember,
  type Workspace,
} from "../members.server";
import { tasks } from "../tables.server";

export const NO_SUCH_TASK = "Task not found";
/** The same for a thread of any kind, so that a refusal does not say what a stranger's id belongs to. */
const NO_SUCH_THREAD = "Conversation not found";

export type Task = typeof tasks.$inferSelect;

export type Thread = {
  id: string;
  clientId: string | null;
  task: Task | null;
  /** Set on the line between an assistant and the agency. */
  line: { assistantId: string; userId: string } | null;
  about: { name: string; timeZone: string | null };
  isOpen: boolean;
  me: Member;
};

type Options = { forWriting?: boolean };

export function threadIn({ client, isOpen, me }: Workspace, task: Task | null): Thread {
  const id = task?.id ?? client.id;
  return { id, clientId: client.id, task, line: null, about: client, isOpen, me };
}

/** The line to an assistant who has been deactivated takes no message or file. */
export function refuseClosedLine(thread: Thread): void {
  if (thread.line && !thread.isOpen) {
    throw new DomainError("CONFLICT", `${thread.about.name} can no longer sign in to read this.`);
  }
}

const findTask = (ctx: SharerCtx, id: string) =>
  ctx.db.select().from(tasks).where(eq(tasks.id, id));

async function enterTask(ctx: SharerCtx, found: Task, whenMissing: string, options: Options) {
  if (!options.forWriting) {
    return { task: found, workspace: await enterWorkspace(ctx, found.clientId, whenMissing) };
  }
  const workspace = await lockWorkspace(ctx, found.clientId, whenMissing);
  // Someone else may have changed it while this writer waited for the lock.
  return { task: foundRow(await findTask(ctx, found.id), whenMissing), workspace };
}

export async function openTask(ctx: SharerCtx, id: string, options: Options = {}) {
  return enterTask(ctx, foundRow(await findTask(ctx, id), NO_SUCH_TASK), NO_SUCH_TASK, options);
}

async function findLine(ctx: StaffCtx, id: string, options: Options): Promise<Thread | null> {
  const [assistant] = await ctx.db
    .select({
      id: assistants.id,
      userId: users.id,
      name: users.name,
      timeZone: assistants.timeZone,
      role: users.role,
    })
    .from(assistants)
    .innerJoin(users, eq(users.id, assistants.userId))
    .where(eq(assistants.id, id));
  if (!assistant) return null;

  const myId = may(ctx.actor, "ownWork") ? (await requireMyAssistant(ctx)).id : null;
  if (myId ? myId !== assistant.id : !may(ctx.actor, "assistants")) {
    throw new DomainError("NOT_FOUND", NO_SUCH_THREAD);
  }
  if (options.forWriting) await takeTurn(ctx, `line of ${assistant.id}`);
  return {
    ...{ id: assistant.id, clientId: null, task: null, about: assistant },
    line: { assistantId: assistant.id, userId: assistant.userId },
    isOpen: Boolean(assistant.role),
    me: staffMember(ctx.actor, myId),
  };
}

/** The thread with that id, if this person may read it. */
export async function openThread(ctx: SharerCtx, id: string, options: Options = {}) {
  const [found] = await findTask(ctx, id);
  if (found) {
    const { workspace, task } = await enterTask(ctx, found, NO_SUCH_THREAD, options);
    return threadIn(workspace, task);
  }
  const line = ctx.actor && (await findLine(ctx, id, options));
  if (line) return line;
  const enter = options.forWriting ? lockWorkspace : enterWorkspace;
  return threadIn(await enter(ctx, id, NO_SUCH_THREAD), null);
}
