import { useQuery } from "@tanstack/react-query";
import { useRef } from "react";
import { toast } from "sonner";
import { homeOf } from "~/features/accounts/model";
import { api } from "~/platform/api/client";
import { orpc } from "~/platform/api/queries";
import { Button } from "~/ui/button";
import { Field, Textarea } from "~/ui/field";
import { FormFooter } from "~/ui/form-footer";
import { useApiForm } from "~/ui/hooks/use-api-form";
import { Notice } from "~/ui/notice";
import { Page } from "~/ui/page";
import { Panel, PanelBody, PanelHeader } from "~/ui/panel";
import { LoadedRecord } from "~/ui/record-states";
import { isSettled, testLimits, type TestState } from "../../test-tasks/model";
import { AnswerFiles, type MyTask, useAttaching } from "./answer-files";
import { MyTestBadges } from "./badges";
import { answerWords, deadlineWords } from "./times";

const notices: Partial<Record<TestState, string>> = {
  overdue: "The deadline has passed. You can still answer, and it will be marked as late.",
  answered: "We have your answer. You can improve it until we review it.",
  scored: "We reviewed this task, so your answer can no longer change.",
  withdrawn: "This task was withdrawn. There is nothing more to do.",
};

function AnswerForm({ task }: { task: MyTask }) {
  const isDraft = useRef(false);
  const attaching = useAttaching(task);
  const form = useApiForm({
    draft: `test-answer:${task.id}`,
    values: { answer: task.answer },
    edit: (edit) =>
      api.matching.testTasks.mine.saveAnswer({ ...edit, id: task.id, isDraft: isDraft.current }),
    onSaved: () => toast.success(isDraft.current ? "Draft saved" : "Answer sent"),
  });
  const isClosed = isSettled(task.state);

  function saveDraft() {
    isDraft.current = true;
    form.save();
  }

  // The field stays when the task closes, so that whatever was being typed can still be copied.
  return (
    <form
      noValidate
      className="grid gap-3"
      onSubmit={(event) => {
        isDraft.current = false;
        form.onSubmit(event);
      }}
    >
      <Field
        label="Your answer"
        hint={
          isClosed
            ? form.isDirty && "Your latest changes were not sent."
            : `Up to ${testLimits.answer.toLocaleString("en-US")} characters. Paste a link to anything too large to attach.`
        }
        error={form.errorOf("answer")}
      >
        <Textarea rows={12} readOnly={isClosed} {...form.register("answer")} />
      </Field>
      <AnswerFiles task={task} attaching={attaching} />
      {!isClosed && (
        <FormFooter
          form={form}
          label={task.answeredAt ? "Send changes" : "Send answer"}
          canSubmit={!attaching.isPending}
        >
          {!task.answeredAt && (
            <Button disabled={form.isSaving} onClick={saveDraft}>
              Save draft
            </Button>
          )}
        </FormFooter>
      )}
    </form>
  );
}

export function MyTestTask({ id }: { id: string }) {
  const query = useQuery(orpc.matching.testTasks.mine.get.queryOptions({ input: { id } }));
  return (
    <LoadedRecord
      query={query}
      kind="test task"
      back={{ to: homeOf.va, label: "Back to the dashboard" }}
    >
      {(task) => (
        <Page title="Test task" subtitle={deadlineWords(task)}>
          <div className="grid max-w-4xl grid-cols-1 gap-4">
            {notices[task.state] && (
              <Notice tone={task.state === "overdue" ? "warning" : "info"}>
                {notices[task.state]}
              </Notice>
            )}
            <Panel>
              <PanelHeader title="What to do">
                <MyTestBadges task={task} />
              </PanelHeader>
              <PanelBody className="wrap-anywhere whitespace-pre-wrap">{task.brief}</PanelBody>
            </Panel>
            <Panel>
              <PanelHeader title="Your work" note={answerWords(task) ?? "Not sent"} />
              <PanelBody>
                <AnswerForm task={task} />
              </PanelBody>
            </Panel>
          </div>
        </Page>
      )}
    </LoadedRecord>
  );
}
