import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { useNavigate } from "react-router";
import { api, type Output } from "~/platform/api/client";
import { orpc } from "~/platform/api/queries";
import { countOf } from "~/platform/text-rules";
import { useApiForm } from "~/ui/hooks/use-api-form";
import { procedureFormValues } from "../../handbook/form-values";
import { stepOf } from "../../handbook/model";
import { Fetched, Head, type Place, Remark } from "./pieces";
import { ProcedureForm } from "./procedure-form";
import type { ProcedureValues } from "./steps-editor";
import { useLinks } from "./use-links";

type FromTask = Output<typeof api.my.procedures.draftFromTask> & { id: string };

function NewForm({ place, task, leaveTo }: { place: Place; task?: FromTask; leaveTo: string }) {
  const clientId = place.client.id;
  const links = useLinks(clientId);
  const navigate = useNavigate();
  // A task's draft has new step ids each time it is fetched.
  const [values] = useState<ProcedureValues>(() => ({
    ...procedureFormValues({
      ...{ title: task?.title ?? "", intro: task?.intro ?? "" },
      steps: task?.steps.length ? task.steps : [stepOf("")],
    }),
    linksRepeat: task?.repeat?.procedureTitle === null,
  }));
  const form = useApiForm({
    values,
    draft: `procedure.new.${task?.id ?? clientId}`,
    submit: (typed) => api[place.side].procedures.add({ ...typed, clientId, taskId: task?.id }),
    onSaved: ({ id }) => void navigate(links.handbook({ procedure: id }), { replace: true }),
  });

  return (
    <>
      {task && (
        <Remark>
          This draft has the task’s details and shared messages. Reword them into steps, and remove
          what is not needed next time.
          {task.messagesLeftOut > 0 &&
            ` The last ${countOf(task.messagesLeftOut, "message")} did not fit.`}
        </Remark>
      )}
      <ProcedureForm {...{ place, form, leaveTo }}>
        {task?.repeat && (
          <label className="handbook-check">
            <input type="checkbox" {...form.register("linksRepeat")} />
            Link to it from each repeat of this task
            {task.repeat.procedureTitle && `, in place of “${task.repeat.procedureTitle}”`}
          </label>
        )}
      </ProcedureForm>
    </>
  );
}

function DraftOfTask({
  place,
  taskId,
  leaveTo,
}: {
  place: Place;
  taskId: string;
  leaveTo: string;
}) {
  const input = { taskId };
  const query = useQuery(
    orpc[place.side].procedures.draftFromTask.queryOptions({ input, gcTime: 0 }),
  );
  return (
    <Fetched query={query} what="the task">
      {(draft) => <NewForm {...{ place, leaveTo }} task={{ ...draft, id: taskId }} />}
    </Fetched>
  );
}

export function NewProcedure({ place, taskId }: { place: Place; taskId: string | null }) {
  const links = useLinks(place.client.id);
  const leaveTo = taskId ? links.task(taskId) : links.handbook();
  return (
    <div className="handbook-sheet">
      <Head back={{ to: leaveTo, label: taskId ? "Task" : "Handbook" }} title="New procedure" />
      {taskId ? (
        <DraftOfTask {...{ place, taskId, leaveTo }} />
      ) : (
        <NewForm {...{ place, leaveTo }} />
      )}
    </div>
  );
}
