import { Plus, Trash2 } from "lucide-react";
import { useState } from "react";
import { toast } from "sonner";
import { api } from "~/platform/api/client";
import { Button } from "~/ui/button";
import type { FieldWords } from "~/ui/describe-conflict";
import { ConfirmDialog } from "~/ui/dialog";
import { Field, FieldError, Input } from "~/ui/field";
import { useApiForm } from "~/ui/hooks/use-api-form";
import { MenuItem } from "~/ui/menu";
import { Panel, PanelHeader } from "~/ui/panel";
import { quizFormValues } from "../../authoring/form-values";
import { limits, moved, type Question, rightAnswersNeeded } from "../../model";
import { quizDraft } from "./draft-names";
import type { EditedModule } from "./edited-module";
import { EditorForm } from "./editor-form";
import { OrderMenu } from "~/ui/order-menu";
import { blankChoice, QuestionFields } from "./question-fields";

const blankQuestion: Question = {
  prompt: "",
  kind: "single",
  choices: [blankChoice, blankChoice],
  explanation: "",
};

const sayChoices = (choices: Question["choices"]) =>
  choices.map(({ text, isRight }) => `${isRight ? "✓" : "–"} ${text}`).join("\n");

const sayQuestions = (questions: Question[]) =>
  questions
    .map(({ prompt, choices, explanation }) =>
      [prompt, sayChoices(choices), explanation].join("\n").trim(),
    )
    .join("\n\n");

/** `name` is a path, such as "questions.0.choices.1.text". */
function wordsOf(name: string): FieldWords | undefined {
  const [field, place, part, choice] = name.split(".");
  if (field !== "questions") return undefined;
  if (!part) return { label: "Questions", say: sayQuestions };
  const question = `Question ${Number(place) + 1}`;
  if (choice) return { label: `${question}, choice ${Number(choice) + 1}` };
  if (part === "choices") return { label: `${question}, choices`, say: sayChoices };
  return { label: part === "explanation" ? `${question}, explanation` : question };
}

export function QuizEditor({ module }: { module: EditedModule }) {
  const editor = useApiForm({
    draft: quizDraft(module.id),
    values: quizFormValues(module),
    edit: (edit) => api.training.modules.saveQuiz({ ...edit, moduleId: module.id }),
    wordsOf,
    onSaved: () => toast.success("Saved"),
  });
  const [doomedPlace, setDoomedPlace] = useState<number | null>(null);
  const value = editor.watch();
  const { questions } = value;
  const needed = rightAnswersNeeded(questions.length, Number(value.passPercent));

  const setQuestions = (questions: Question[]) =>
    editor.setValue("questions", questions, { shouldDirty: true });
  function rearrange(questions: Question[]) {
    // The problems would show beside the wrong questions.
    editor.clearErrors();
    setQuestions(questions);
  }

  return (
    <div className="max-w-3xl">
      <EditorForm editor={editor} label="Save quiz">
        <Panel className="grid gap-4 p-4 sm:grid-cols-2">
          <Field
            label="Passing score (%)"
            hint={
              needed > 0 &&
              needed <= questions.length &&
              `That is ${needed} of ${questions.length} right.`
            }
            error={editor.errorOf("passPercent")}
          >
            <Input inputMode="numeric" {...editor.register("passPercent")} />
          </Field>
          <Field
            label="Attempts allowed"
            hint="Leave it empty for no limit."
            error={editor.errorOf("maxAttempts")}
          >
            <Input inputMode="numeric" {...editor.register("maxAttempts")} />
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
              problemOf={(field) =>
                editor.errorOf(`questions.${place}.${field}` as `questions.${number}`)
              }
              onChange={(changed) =>
                setQuestions(questions.map((old, other) => (other === place ? changed : old)))
              }
            />
          </Panel>
        ))}
        <div>
          <Button
            disabled={questions.length >= limits.questions}
            onClick={() => setQuestions([...questions, blankQuestion])}
          >
            <Plus /> Add question
          </Button>
          {editor.errorOf("questions") && <FieldError>{editor.errorOf("questions")}</FieldError>}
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
