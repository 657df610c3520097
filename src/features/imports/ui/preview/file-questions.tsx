import { Field, Select } from "~/ui/field";
import { Panel, PanelBody, PanelHeader } from "~/ui/panel";
import type { Choices, Question } from "../../model";

type Props = {
  questions: Question[];
  answers: Choices["answers"];
  onAnswer: (id: string, answer: string) => void;
};

export function FileQuestions({ questions, answers, onAnswer }: Props) {
  if (questions.length === 0) return null;
  return (
    <Panel>
      <PanelHeader
        title="Questions about this file"
        note="Your answers decide how it is imported"
      />
      <PanelBody className="grid grid-cols-1 items-end gap-3 wrap-anywhere md:grid-cols-2">
        {questions.map(({ id, text, options, isRequired, unanswered }) => (
          <Field key={id} label={text}>
            <Select
              dot={answers[id] ? "success" : isRequired ? "danger" : "warning"}
              value={answers[id] ?? ""}
              onChange={(event) => onAnswer(id, event.target.value)}
            >
              <option value="">
                {unanswered ?? (isRequired ? "Choose…" : "None: keep it in the notes")}
              </option>
              {options.map(({ value, label }) => (
                <option key={value} value={value}>
                  {label}
                </option>
              ))}
            </Select>
          </Field>
        ))}
      </PanelBody>
    </Panel>
  );
}
