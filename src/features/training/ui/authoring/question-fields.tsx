import { Plus, X } from "lucide-react";
import { useId } from "react";
import { Button, IconButton } from "~/ui/button";
import { Checkbox, Field, FieldError, Input, Textarea } from "~/ui/field";
import { PanelBody } from "~/ui/panel";
import { limits, type Question } from "../../model";

export const blankChoice = { text: "", isRight: false };

type QuestionFieldsProps = {
  question: Question;
  problemOf: (field: string) => string | undefined;
  onChange: (question: Question) => void;
};

function Choices({ question, problemOf, onChange }: QuestionFieldsProps) {
  const { choices } = question;
  const group = useId();
  const isSingle = question.kind === "single";
  const setChoices = (choices: Question["choices"]) => onChange({ ...question, choices });
  const setText = (place: number, text: string) =>
    setChoices(choices.map((choice, other) => (other === place ? { ...choice, text } : choice)));
  const mark = (place: number, isRight: boolean) =>
    setChoices(
      choices.map((choice, other) => ({
        ...choice,
        isRight: other === place ? isRight : choice.isRight && !isSingle,
      })),
    );

  return (
    <fieldset className="grid min-w-0 gap-2">
      <legend className="mb-1 text-sm text-ink-muted">
        Choices: mark the right {isSingle ? "one" : "ones"}
      </legend>
      {choices.map(({ text, isRight }, place) => {
        const problem = problemOf(`choices.${place}.text`);
        return (
          <div key={place}>
            <div className="flex items-center gap-1">
              <label className="grid size-control flex-none place-items-center">
                <input
                  type={isSingle ? "radio" : "checkbox"}
                  name={group}
                  aria-label={`Choice ${place + 1} is right`}
                  className="size-4 accent-ink"
                  checked={isRight}
                  onChange={(event) => mark(place, event.target.checked)}
                />
              </label>
              <Input
                aria-label={`Choice ${place + 1}`}
                aria-invalid={problem ? true : undefined}
                value={text}
                onChange={(event) => setText(place, event.target.value)}
              />
              <IconButton
                label={`Remove choice ${place + 1}`}
                disabled={choices.length <= 2}
                onClick={() => setChoices(choices.filter((_, other) => other !== place))}
              >
                <X />
              </IconButton>
            </div>
            {problem && <FieldError>{problem}</FieldError>}
          </div>
        );
      })}
      {problemOf("choices") && <FieldError>{problemOf("choices")}</FieldError>}
      <div className="flex flex-wrap items-center justify-between gap-x-4">
        <Button
          disabled={choices.length >= limits.choices}
          onClick={() => setChoices([...choices, blankChoice])}
        >
          <Plus /> Add choice
        </Button>
        <Checkbox
          label="Allow several answers"
          checked={!isSingle}
          onChange={() => {
            const firstRight = choices.findIndex(({ isRight }) => isRight);
            onChange({
              ...question,
              kind: isSingle ? "multiple" : "single",
              choices: choices.map((choice, place) => ({
                ...choice,
                isRight: place === firstRight,
              })),
            });
          }}
        />
      </div>
    </fieldset>
  );
}

export function QuestionFields(props: QuestionFieldsProps) {
  const { question, problemOf, onChange } = props;
  return (
    <PanelBody className="grid grid-cols-1 gap-3">
      <Field label="Question text" error={problemOf("prompt")}>
        <Textarea
          required
          rows={2}
          className="field-sizing-content min-h-14"
          value={question.prompt}
          onChange={(event) => onChange({ ...question, prompt: event.target.value })}
        />
      </Field>
      <Choices {...props} />
      <Field
        label="Explanation (optional)"
        hint="Shown once the assistant answers this question correctly or passes the quiz."
        error={problemOf("explanation")}
      >
        <Textarea
          rows={2}
          className="field-sizing-content min-h-14"
          value={question.explanation}
          onChange={(event) => onChange({ ...question, explanation: event.target.value })}
        />
      </Field>
    </PanelBody>
  );
}
