// A week of delegating, on top of two months of routine work.
import { eq, gte, inArray, lt, sql } from "drizzle-orm";
import { users } from "~/features/accounts/tables.server";
import { assistants } from "~/features/assistants/tables.server";
import { clientName } from "~/features/clients/model";
import { colleagues } from "~/features/clients/my-page/tables.server";
import { clients } from "~/features/clients/tables.server";
import { weekOf } from "~/features/hours/model";
import { timeEntries } from "~/features/hours/tables.server";
import type { SharerCtx } from "~/features/placements/index.server";
import { stageOn } from "~/features/reports/model";
import { loadPeriods } from "~/features/reports/periods/load-periods.server";
import { periodNotes } from "~/features/reports/tables.server";
import { agencyToday } from "~/features/settings/index.server";
import { uploadFile } from "~/features/workspace/files/upload-file.server";
import { listTeam } from "~/features/workspace/members.server";
import { comments, tasks, unreadComments } from "~/features/workspace/tables.server";
import { addTask } from "~/features/workspace/tasks/add-task.server";
import { postToThread } from "~/features/workspace/threads/post.server";
import { postSchema } from "~/features/workspace/threads/schemas";
import type { Colleague, StaffCtx } from "~/platform/context.server";
import { insertMany } from "~/platform/db/bulk.server";
import { onlyRow } from "~/platform/db/rows.server";
import { markAsSample } from "~/platform/mail/outbox.server";
import { addDays, daysBetween } from "~/platform/time/dates";
import { addMs, HOUR_MS } from "~/platform/time/durations";
import { actAs } from "./act-as.server";
import { clientOf } from "./assistants.server";
import { asOf, cycle } from "./time-travel.server";
import {
  kindOfNote,
  QUIET_BUSINESS,
  sampleColleague,
  sampleFiles,
  type Speaker,
  stories,
  type Story,
} from "./work-stories";

const ROUTINE_DAYS = 62;
const QUIET_DAYS = 18;

/** An hour in UTC, so many weekdays before today. */
function weekdaysAgo(today: string, count: number, hour: number): Date {
  const weekdays = Array.from({ length: 21 }, (_, days) => addDays(today, -1 - days)).filter(
    (day) => daysBetween(weekOf(day).startsOn, day) < 5,
  );
  return addMs(new Date(cycle(weekdays, count - 1)), hour * HOUR_MS);
}

/** The owner's view goes by this history, and would otherwise say that the clients use no tasks. */
async function addRoutineHistory(ctx: StaffCtx, taskIds: string[]) {
  const rows = await ctx.db
    .select({ task: tasks, client: clients, user: users })
    .from(tasks)
    .innerJoin(clients, eq(clients.id, tasks.clientId))
    .innerJoin(assistants, eq(assistants.id, tasks.assistantId))
    .innerJoin(users, eq(users.id, assistants.userId))
    .where(inArray(tasks.id, taskIds));
  const history = rows.flatMap(({ task, client, user }): (typeof comments.$inferInsert)[] => {
    const place = { threadId: task.id, taskId: task.id, clientId: client.id };
    return [
      {
        ...{ ...place, kind: "added", createdAt: task.createdAt },
        ...{ authorId: client.id, authorName: clientName(client), authorParty: "client" },
      },
      {
        ...{ ...place, kind: "moved", fromStatus: "todo", toStatus: "done" },
        ...{ authorId: user.id, authorName: user.name, authorParty: "assistant" },
        createdAt: task.movedAt,
      },
    ];
  });
  await insertMany(ctx.db, comments, history);
}

/** Hundreds of tasks would take too long one by one. Each takes the id of its time entry. */
async function addRoutine(ctx: StaffCtx, today: string) {
  const quiet = await clientOf(ctx, QUIET_BUSINESS);
  const entries = await ctx.db
    .select()
    .from(timeEntries)
    .where(gte(timeEntries.workedOn, addDays(today, -ROUTINE_DAYS)));
  const done = entries.flatMap(
    ({ id, wholeId, clientId, assistantId, note, workedOn, createdAt }) => {
      const kind = kindOfNote[note];
      const isQuiet = clientId === quiet.id && daysBetween(workedOn, today) < QUIET_DAYS;
      if (!clientId || !kind || isQuiet || id !== wholeId) return [];
      return {
        ...{ id, clientId, assistantId, kind, title: note, addedById: clientId, dueOn: workedOn },
        ...{ status: "done" as const, movedAt: createdAt, completedAt: createdAt },
        createdAt: addMs(createdAt, -20 * HOUR_MS),
      };
    },
  );
  await insertMany(ctx.db, tasks, done);
  await addRoutineHistory(
    ctx,
    done.map(({ id }) => id),
  );
  // The note has become the task's title, and pages show both.
  await ctx.db
    .update(timeEntries)
    .set({ taskId: sql`${timeEntries.wholeId}`, note: "" })
    .where(sql`${timeEntries.wholeId} in (select id from ${tasks})`);
}

async function addColleague(ctx: StaffCtx, today: string): Promise<Colleague> {
  const { id: clientId } = await clientOf(ctx, "Weiss & Field");
  const invitedAt = weekdaysAgo(today, 12, 15);
  await markAsSample(ctx, [sampleColleague.email]);
  return onlyRow(
    await ctx.db
      .insert(colleagues)
      .values({ ...sampleColleague, clientId, invitedAt, joinedAt: invitedAt })
      .returning(),
  );
}

async function tell(ctx: StaffCtx, today: string, colleague: Colleague, story: Story) {
  const { id: clientId } = await clientOf(ctx, story.business);
  const lead = cycle(await listTeam(ctx, clientId), 0);
  const speakers: Record<Speaker, SharerCtx> = {
    client: { ...ctx, actor: null, clientId },
    colleague: { ...ctx, actor: null, clientId, colleague },
    assistant: await actAs(ctx, lead.userId),
    owner: ctx,
  };
  const as = (daysAgo: number, hour: number, who: Speaker) =>
    asOf(speakers[who], weekdaysAgo(today, daysAgo, hour));

  let threadId = clientId;
  if (story.task) {
    const { by, dueIn, file, ...task } = story.task;
    const upload = file && new File([sampleFiles[file] ?? ""], file);
    const fileIds = upload ? [(await uploadFile(as(...by), clientId, upload)).id] : [];
    const dueOn = dueIn === undefined ? null : addDays(today, dueIn);
    threadId = (await addTask(as(...by), clientId, { ...task, dueOn, fileIds })).id;
  }
  for (const [daysAgo, hour, who, text, act] of story.lines) {
    const post = act === "private" ? { isPrivate: true } : { moveTo: act };
    await postToThread(as(daysAgo, hour, who), postSchema.parse({ threadId, text, ...post }));
  }
}

async function addLineToAgency(ctx: StaffCtx, today: string) {
  const lead = cycle(await listTeam(ctx, (await clientOf(ctx, "Weiss & Field")).id), 0);
  const say = (who: StaffCtx, hour: number, text: string) =>
    postToThread(
      asOf(who, weekdaysAgo(today, 1, hour)),
      postSchema.parse({ threadId: lead.id, text }),
    );
  await say(
    await actAs(ctx, lead.userId),
    17,
    "Marisol’s spring fittings may need more than 10 hours a week.",
  );
  await say(ctx, 21, "Thanks for the warning. I’ll raise it on our next call.");
}

/** On the latest of Hana's monthly reports that is complete. */
async function addPeriodNote(ctx: StaffCtx, today: string) {
  const { id: clientId } = await clientOf(ctx, "Weiss & Field");
  const lead = cycle(await listTeam(ctx, clientId), 0);
  const days = { startsOn: addDays(today, -ROUTINE_DAYS), endsOn: today };
  const startsOn = (await loadPeriods(ctx, days, [clientId]))
    .filter((period) => stageOn(period, today) === "complete")
    .map((period) => period.startsOn)
    .sort()
    .at(-1);
  if (!startsOn) return;
  const text =
    "Every inquiry had an answer within a day, and your Fridays stayed free. Next month I could take over the sample orders too.";
  await ctx.db.insert(periodNotes).values({ clientId, startsOn, assistantId: lead.id, text });
}

export async function addSampleWork(ctx: StaffCtx): Promise<void> {
  const today = await agencyToday(ctx);
  await addRoutine(ctx, today);
  const colleague = await addColleague(ctx, today);
  for (const story of stories) await tell(ctx, today, colleague, story);
  await addLineToAgency(ctx, today);
  await addPeriodNote(ctx, today);

  // Only the last working day's evening is still unread, and it has been mailed.
  const seen = ctx.db
    .select({ id: comments.id })
    .from(comments)
    .where(lt(comments.createdAt, weekdaysAgo(today, 1, 18)));
  await ctx.db.delete(unreadComments).where(inArray(unreadComments.commentId, seen));
  await ctx.db.update(unreadComments).set({ mailedAt: ctx.clock.now() });
}
