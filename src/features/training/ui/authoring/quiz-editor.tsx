import { Plus, Trash2 } from "lucide-react";
import { useState } from "react";
import { api } from "~/platform/api/client";
import { Button } from "~/ui/button";
import { ConfirmDialog } from "~/ui/dialog";
import { Field, FieldError, Input } from "~/ui/field";
import { MenuItem } from "~/ui/menu";
import { Panel, PanelHeader } from "~/ui/panel";
import { limits, moved, type Question, rightAnswersNeeded } from "../../model";
import type { EditedModule } from "./edited-module";
import { EditorForm, useEditor } from "./editor";
import { OrderMenu } from "./order-menu";
import { blankChoice, QuestionFields } from "./question-fields";

const blankQuestion: Question = {
  prompt: "",
  kind: "single",
  choices: [blankChoice, blankChoice],
  explanation: "",
};

function asText({ passPercent, maxAttempts, questions }: EditedModule): string {
  const described = questions.map(({ prompt, choices, explanation }) =>
    [
      prompt,
      ...choices.map(({ text, isRight }) => `${isRight ? "✓" : "–"} ${text}`),
      explanation,
    ].join("\n"),
  );
  return [
    `Passing score: ${passPercent}%. Attempts: ${maxAttempts ?? "no limit"}.`,
    ...described,
  ].join("\n\n");
}

export function QuizEditor({ module }: { module: EditedModule }) {
  const editor = useEditor({
    name: `quiz-editor.${module.id}`,
    saved: {
      passPercent: String(module.passPercent),
      maxAttempts: String(module.maxAttempts ?? ""),
      questions: module.questions,
    },
    version: module.quizVersion,
    save: ({ passPercent, maxAttempts, questions }, version) =>
      api.training.modules.saveQuiz({
        moduleId: module.id,
        version,
        questions,
        passPercent: Number(passPercent),
        maxAttempts: maxAttempts.trim() === "" ? null : Number(maxAttempts),
      }),
  });
  const [doomedPlace, setDoomedPlace] = useState<number | null>(null);
  const { problems, value } = editor;
  const { questions } = value;
  const needed = rightAnswersNeeded(questions.length, Number(value.passPercent));

  function rearrange(questions: Question[]) {
    editor.forgetProblems();
    editor.change({ questions });
  }

  return (
    <div className="max-w-3xl">
      <EditorForm editor={editor} label="Save quiz" savedText={asText(module)}>
        <Panel className="grid gap-4 p-4 sm:grid-cols-2">
          <Field
            label="Passing score (%)"
            hint={
              needed > 0 &&
              needed <= questions.length &&
              `That is ${needed} of ${questions.length} right.`
            }
            error={problems.passPercent}
          >
            <Input
              inputMode="numeric"
              value={value.passPercent}
              onChange={(event) => editor.change({ passPercent: event.target.value })}
            />
          </Field>
          <Field
            label="Attempts allowed"
            hint="Leave it empty for no limit."
            error={problems.maxAttempts}
          >
            <Input
              inputMode="numeric"
              value={value.maxAttempts}
              onChange={(event) => editor.change({ maxAttempts: event.target.value })}
            />
          </Field>
        </Panel>
        {questions.map((question, place) => (
          <Panel key={place} aria-label={`Question ${place + 1}`}>
            <PanelHeader title={`Question ${place + 1}`}>
              <OrderMenu
                name={`question ${place + 1}`}
                place={place}
                count={questions.length}
                onMove={(direction) => rearrange(moved(questions, place, direction))}
              >
                <MenuItem onSelect={() => setDoomedPlace(place)}>
                  <Trash2 /> Remove question
                </MenuItem>
              </OrderMenu>
            </PanelHeader>
            <QuestionFields
              question={question}
              problemOf={(field) => problems[`questions.${place}.${field}`]}
              onChange={(changed) =>
                editor.change({
                  questions: questions.map((old, other) => (other === place ? changed : old)),
                })
              }
            />
          </Panel>
        ))}
        <div>
          <Button
            disabled={questions.length >= limits.questions}
            onClick={() => editor.change({ questions: [...questions, blankQuestion] })}
          >
            <Plus /> Add question
          </Button>
          {problems.questions && <FieldError>{problems.questions}</FieldError>}
        </div>
      </EditorForm>
      {doomedPlace !== null && (
        <ConfirmDialog
          title={`Remove question ${doomedPlace + 1}?`}
          description={questions[doomedPlace]?.prompt}
          confirmLabel="Remove question"
          isBusy={false}
          onConfirm={() => {
            rearrange(questions.filter((_, place) => place !== doomedPlace));
            setDoomedPlace(null);
          }}
          onClose={() => setDoomedPlace(null)}
        />
      )}
    </div>
  );
}
