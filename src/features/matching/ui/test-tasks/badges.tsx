import { Badge } from "~/ui/badge";
import type { Tone } from "~/ui/tone";
import { latenessOf, testLimits, type TestState } from "../../test-tasks/model";
import type { TestTask } from "../search/types";

type Words = Record<TestState, [label: string, tone: Tone]>;

const forAdmins: Words = {
  unsent: ["Test not sent", "neutral"],
  waiting: ["Test sent", "neutral"],
  overdue: ["Test overdue", "danger"],
  answered: ["Test to score", "warning"],
  scored: ["Test scored", "info"],
  withdrawn: ["Test withdrawn", "neutral"],
};

const forCandidates: Words = {
  unsent: ["Not sent", "neutral"],
  waiting: ["To do", "warning"],
  overdue: ["Overdue", "danger"],
  answered: ["Answer sent", "success"],
  scored: ["Reviewed", "info"],
  withdrawn: ["Withdrawn", "neutral"],
};

type Progress = Pick<TestTask, "state" | "dueAt" | "answeredAt" | "revisedAt">;

function Lateness({ task }: { task: Progress }) {
  const lateness = latenessOf(task);
  return lateness && <Badge tone="warning">{lateness}</Badge>;
}

export function TestBadges({ task }: { task?: TestTask }) {
  if (!task) return null;
  const [label, tone] = forAdmins[task.state];
  return (
    <>
      <Badge tone={tone}>{task.score ? `Test ${task.score} of ${testLimits.score}` : label}</Badge>
      <Lateness task={task} />
    </>
  );
}

export function MyTestBadges({ task }: { task: Progress }) {
  const [label, tone] = forCandidates[task.state];
  return (
    <>
      <Badge tone={tone}>{label}</Badge>
      <Lateness task={task} />
    </>
  );
}
