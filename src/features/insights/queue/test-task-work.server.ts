import { eq, or } from "drizzle-orm";
import { users } from "~/features/accounts/tables.server";
import { assistants } from "~/features/assistants/tables.server";
import { clients } from "~/features/clients/tables.server";
import { awaitsScore, isOverdueTestTask } from "~/features/matching/scopes.server";
import { searches, testTasks } from "~/features/matching/tables.server";
import { testTaskPath } from "~/features/matching/test-tasks/model";
import { dateIn } from "~/platform/time/format";
import { about, dueOn, founder, type Source, type Sources, waitingSince } from "./rows.server";

const testTaskWork: Source = async (ctx, moment) => {
  const rows = await ctx.db
    .select({
      id: testTasks.id,
      dueAt: testTasks.dueAt,
      answeredAt: testTasks.answeredAt,
      candidate: users.name,
      client: founder,
    })
    .from(testTasks)
    .innerJoin(searches, eq(searches.id, testTasks.searchId))
    .innerJoin(clients, eq(clients.id, searches.clientId))
    .innerJoin(assistants, eq(assistants.id, testTasks.assistantId))
    .innerJoin(users, eq(users.id, assistants.userId))
    .where(or(awaitsScore, isOverdueTestTask(moment.now)));
  return rows.map(({ id, dueAt, answeredAt, candidate, client }) => {
    const to = testTaskPath(client.id, id);
    if (answeredAt) {
      return {
        key: `test-answered:${id}`,
        ...about(client, (name) => `Score ${candidate}’s test task for ${name}`),
        ...waitingSince(answeredAt, moment),
        action: { label: "Read the answer", to },
      };
    }
    const lateness = dueOn(dateIn(dueAt ?? moment.now, moment.timeZone), moment);
    return {
      key: `test-overdue:${id}`,
      ...about(client, (name) => `Follow up on ${candidate}’s test task for ${name}`, "No answer"),
      ...(lateness.isLate ? lateness : { ...lateness, status: "Overdue", isLate: true }),
      action: { label: "Open the task", to },
    };
  });
};

export const testTaskSources: Sources = [["clients", testTaskWork]];
