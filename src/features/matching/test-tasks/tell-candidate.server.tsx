import { homeOf } from "~/features/accounts/model";
import { getAssistant } from "~/features/assistants/index.server";
import { isInactive } from "~/features/assistants/model";
import { notifyUser } from "~/features/notifications/index.server";
import { getAgency } from "~/features/settings/index.server";
import type { Ctx } from "~/platform/context.server";
import { MailButton, MailLayout, MailText } from "~/platform/mail/layout.server";
import { queueMail, retireMail } from "~/platform/mail/outbox.server";
import { addMs, DAY_MS } from "~/platform/time/durations";
import { formatZonedDateTime } from "~/platform/time/format";
import { myTestTaskPath } from "./model";

type News = "sent" | "changed" | "reminder" | "scored" | "reopened" | "withdrawn";
type Task = { id: string; assistantId: string; dueAt: Date | null; answeredAt: Date | null };

const topicOf = (id: string) => `test-task:${id}`;

export const retireTaskMail = (ctx: Ctx, id: string) => retireMail(ctx, topicOf(id));

// None of these names the client or quotes the brief, so they can outlive an erased client.
const wordsOf = (due: string, { answeredAt }: Task): Record<News, [string, string]> => ({
  sent: [
    "You have a test task",
    `We are considering you for a client. Please send your answer by ${due}.`,
  ],
  changed: ["Your test task has changed", `Please read it again. It is due on ${due}.`],
  reminder: ["Your test task is due soon", `We don’t have your answer yet. It is due on ${due}.`],
  scored: [
    "Your test task was reviewed",
    `We reviewed the task with the deadline of ${due}. There is nothing more to do.`,
  ],
  reopened: [
    "Your test task is open again",
    `You can work on your answer again. The deadline is ${due}.`,
  ],
  withdrawn: [
    "Your test task was withdrawn",
    `We no longer need the task with the deadline of ${due}. ${answeredAt ? "Thank you for your answer." : "Please don’t spend any more time on it."}`,
  ],
});

/** Notifies and emails the candidate, in place of any earlier email that is still unsent. */
export async function tellCandidate(ctx: Ctx, task: Task, news: News): Promise<void> {
  await retireTaskMail(ctx, task.id);
  const assistant = await getAssistant(ctx, task.assistantId);
  if (!task.dueAt || isInactive(assistant)) return;

  const agency = await getAgency(ctx);
  const due = formatZonedDateTime(task.dueAt, assistant.timeZone ?? agency.timeZone);
  const [title, message] = wordsOf(due, task)[news];
  const isGone = news === "withdrawn";
  const link = isGone ? homeOf.va : myTestTaskPath(task.id);
  await notifyUser(ctx, assistant.userId, { type: `test_task_${news}`, title, message, link });
  await queueMail(ctx, {
    to: { name: assistant.name, address: assistant.email },
    isForStaff: true,
    subject: title,
    topic: topicOf(task.id),
    expiresAt: news === "reminder" ? task.dueAt : addMs(ctx.clock.now(), 7 * DAY_MS),
    body: (
      <MailLayout agencyName={agency.name} preview={message} title={`${title}.`}>
        <MailText>{message}</MailText>
        {!isGone && <MailButton href={ctx.config.publicUrl + link}>Open the task</MailButton>}
      </MailLayout>
    ),
  });
}
