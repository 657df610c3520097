import { formatZonedDateTime } from "~/platform/time/format";
import { viewerZone } from "~/platform/time/zones";
import type { TestTask } from "../search/types";

const when = (at: Date) => formatZonedDateTime(at, viewerZone());

export const deadlineWords = ({ dueAt }: Pick<TestTask, "dueAt">) =>
  dueAt ? `Due ${when(dueAt)}` : "Your own record, which the candidate has not seen";

export function answerWords({ answeredAt, revisedAt }: Pick<TestTask, "answeredAt" | "revisedAt">) {
  if (!answeredAt) return null;
  return `Sent ${when(answeredAt)}${revisedAt ? `, and last changed ${when(revisedAt)}` : ""}`;
}
