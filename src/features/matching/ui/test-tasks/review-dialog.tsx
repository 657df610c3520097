import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { Link } from "react-router";
import { assistantPath } from "~/features/assistants/model";
import { api, errorCode } from "~/platform/api/client";
import { orpc } from "~/platform/api/queries";
import { Button } from "~/ui/button";
import { ConfirmDialog } from "~/ui/dialog";
import { Field, Input, Textarea } from "~/ui/field";
import { FileLink } from "~/ui/file-link";
import { FormDialog } from "~/ui/form-dialog";
import { useApiForm } from "~/ui/hooks/use-api-form";
import { Notice } from "~/ui/notice";
import { toasts } from "~/ui/toasts";
import { scoreFormValues } from "../../test-tasks/form-values";
import { answerFilePath, answerVersionOf, isSettled, testLimits } from "../../test-tasks/model";
import type { TestTask } from "../search/types";
import { TestBadges } from "./badges";
import { EditTaskDialog } from "./task-dialogs";
import { answerWords, deadlineWords } from "./times";

type DialogProps = { task: TestTask; onClose: () => void };

function WithdrawDialog({ task, onClose, onDone }: DialogProps & { onDone: () => void }) {
  const withdraw = useMutation(
    orpc.matching.testTasks.withdraw.mutationOptions(toasts("Test task withdrawn", onDone)),
  );
  return (
    <ConfirmDialog
      title={`Withdraw ${task.name}’s test task?`}
      description={`${task.dueAt ? `${task.name} is told, and can no longer answer.` : "No email is sent."} You can then send another.`}
      confirmLabel="Withdraw test task"
      isBusy={withdraw.isPending}
      onConfirm={() => withdraw.mutate({ id: task.id })}
      onClose={onClose}
    />
  );
}

function Work({ task }: { task: TestTask }) {
  return (
    <>
      <div className="flex flex-wrap gap-1.5">
        <TestBadges task={task} />
      </div>
      {!task.hasPassword && task.dueAt && !task.answeredAt && !isSettled(task.state) && (
        <Notice tone="warning">
          {task.name} has not chosen a password, and may be unable to sign in.{" "}
          <Link to={assistantPath(task.assistantId)}>Send an invitation</Link>.
        </Notice>
      )}
      <section>
        <h3 className="text-sm text-ink-muted">Task</h3>
        <p className="wrap-anywhere whitespace-pre-wrap">{task.brief}</p>
      </section>
      {task.dueAt && (
        <section className="grid gap-1 rounded-md border p-3">
          <h3 className="font-semibold">{task.answeredAt ? "Answer" : "No answer"}</h3>
          {task.answeredAt && <small>{answerWords(task)}</small>}
          {task.answer && <p className="wrap-anywhere whitespace-pre-wrap">{task.answer}</p>}
          {task.files.map((file) => (
            <FileLink key={file.id} href={answerFilePath(file.id)} {...file} />
          ))}
        </section>
      )}
    </>
  );
}

export function ReviewDialog({ task, onClose }: DialogProps) {
  const [step, setStep] = useState<"edit" | "withdraw" | null>(null);
  const [versionRead, setVersionRead] = useState(answerVersionOf(task));
  const isWithdrawn = task.state === "withdrawn";
  const form = useApiForm({
    draft: `test-score:${task.id}`,
    values: scoreFormValues(task),
    edit: (edit) =>
      api.matching.testTasks
        .score({ ...edit, id: task.id, versionRead })
        .catch((error: unknown) => {
          // The admin has now been told that the answer changed, so the next save stands.
          if (errorCode(error) === "CONFLICT") setVersionRead(answerVersionOf(task));
          throw error;
        }),
    onSaved: toasts("Test task saved", onClose).onSuccess,
  });
  const back = () => setStep(null);

  return (
    <>
      <FormDialog
        wide
        title={`${task.name}’s test task`}
        description={deadlineWords(task)}
        label="Save score"
        canSubmit={!isWithdrawn}
        form={form}
        onClose={onClose}
        actions={
          !isSettled(task.state) && (
            <>
              <Button onClick={() => setStep("edit")}>
                {task.dueAt ? "Change task or deadline" : "Send it"}
              </Button>
              <Button onClick={() => setStep("withdraw")}>Withdraw</Button>
            </>
          )
        }
      >
        <Work task={task} />
        <Field
          label={`Score, from 1 to ${testLimits.score}`}
          hint="A score counts in the fit, and ends changes to the answer. Clear it to reopen the task."
          error={form.errorOf("score")}
        >
          <Input
            inputMode="numeric"
            className="max-w-24"
            readOnly={isWithdrawn}
            {...form.register("score")}
          />
        </Field>
        <Field
          label="Notes on the work"
          hint="Only admins see the score and the notes."
          error={form.errorOf("notes")}
        >
          <Textarea rows={3} readOnly={isWithdrawn} {...form.register("notes")} />
        </Field>
      </FormDialog>
      {step === "edit" && <EditTaskDialog task={task} onClose={back} />}
      {step === "withdraw" && <WithdrawDialog task={task} onClose={back} onDone={onClose} />}
    </>
  );
}
