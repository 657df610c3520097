import { CircleAlert } from "lucide-react";
import { CheckboxField } from "~/ui/site/fields";
import { type Answers, hoursTyped, type Problems } from "../../blueprint/plan";
import { areas, type TaskId, taskIds, type TaskNames, tasks } from "../../blueprint/tasks";

type PickerProps = {
  names: TaskNames;
  answers: Answers;
  problems: Problems;
  onChange: (answers: Answers) => void;
};

function TaskRow({ id, names, answers, problems, onChange }: PickerProps & { id: TaskId }) {
  const others = answers.ticked.filter((other) => other !== id);
  const problem = problems[id];
  return (
    <div className="task">
      <CheckboxField
        name="task"
        value={id}
        checked={answers.ticked.includes(id)}
        onChange={(event) =>
          onChange({ ...answers, ticked: event.target.checked ? [...others, id] : others })
        }
      >
        {names[id]}
      </CheckboxField>
      <div className="field">
        <input
          name={id}
          inputMode="decimal"
          autoComplete="off"
          maxLength={8}
          aria-label={`Hours a week: ${names[id]}`}
          aria-invalid={problem ? true : undefined}
          aria-describedby={problem && `${id}-problem`}
          value={hoursTyped(answers, id)}
          onChange={(event) =>
            onChange({ ...answers, hours: { ...answers.hours, [id]: event.target.value } })
          }
        />
        <small aria-hidden="true">hours a week</small>
      </div>
      {problem && (
        <span className="error" id={`${id}-problem`}>
          <CircleAlert />
          {problem}
        </span>
      )}
    </div>
  );
}

export function TaskPicker(props: PickerProps) {
  return areas.map((area) => (
    <fieldset key={area}>
      <legend className="label">{area}</legend>
      {taskIds
        .filter((id) => tasks[id].area === area)
        .map((id) => (
          <TaskRow key={id} id={id} {...props} />
        ))}
    </fieldset>
  ));
}
