import { type SyntheticEvent, useRef, useState } from "react";
import { api } from "~/platform/api/client";
import { countOf } from "~/platform/text-rules";
import { Button } from "~/ui/button";
import { FieldError } from "~/ui/field";
import { rightAnswersNeeded } from "../../model";
import { useAction } from "../course/use-action";
import type { Module } from "./module";

/** The assistant's choices by their text, so that they survive a reordering of the quiz. */
export type Ticks = { prompt: string; chosen: string[] }[];

type QuizFormProps = { module: Module; ticks: Ticks; onChange: (ticks: Ticks) => void };

export function QuizForm({ module, ticks, onChange }: QuizFormProps) {
  const { questions, passPercent, version } = module.quiz;
  const submit = useAction(api.training.mine.submitQuiz);
  const [showsGaps, setShowsGaps] = useState(false);
  const form = useRef<HTMLFormElement>(null);

  const chosenFor = (prompt: string) => ticks.find((tick) => tick.prompt === prompt)?.chosen ?? [];
  const answers = questions.map(({ prompt, choices }) =>
    choices.flatMap((choice, place) => (chosenFor(prompt).includes(choice) ? [place] : [])),
  );

  function toggle({ prompt, kind }: (typeof questions)[number], choice: string, isOn: boolean) {
    const kept = kind === "single" ? [] : chosenFor(prompt).filter((other) => other !== choice);
    const chosen = isOn ? [...kept, choice] : kept;
    onChange([...ticks.filter((tick) => tick.prompt !== prompt), { prompt, chosen }]);
  }

  function onSubmit(event: SyntheticEvent) {
    event.preventDefault();
    const firstGap = answers.findIndex((chosen) => chosen.length === 0);
    if (firstGap >= 0) {
      setShowsGaps(true);
      form.current?.querySelector<HTMLElement>(`[name="answers.${firstGap}"]`)?.focus();
      return;
    }
    const attemptNumber = module.attemptsUsed + 1;
    submit.mutate({ moduleId: module.id, quizVersion: version, attemptNumber, answers });
  }

  return (
    <form ref={form} noValidate onSubmit={onSubmit} className="grid grid-cols-1 gap-7">
      <p className="text-md text-ink-soft">
        Get {rightAnswersNeeded(questions.length, passPercent)} of {questions.length} right to pass.{" "}
        {module.attemptsLeft === null
          ? "You can try as often as you like."
          : `You have ${countOf(module.attemptsLeft, "attempt")} left.`}
      </p>
      {questions.map((question, number) => (
        <fieldset key={question.prompt} className="grid min-w-0 gap-2 wrap-anywhere">
          <legend className="mb-2 text-[16px] font-semibold">
            {number + 1}. {question.prompt}
            {question.kind === "multiple" && (
              <small className="block font-medium">Choose all that apply.</small>
            )}
          </legend>
          {question.choices.map((choice) => (
            <label
              key={choice}
              className="flex min-h-11 cursor-pointer items-center gap-3 rounded-md border px-3 py-2 text-md transition hover:border-line-control has-checked:border-ink has-checked:bg-paper"
            >
              <input
                type={question.kind === "single" ? "radio" : "checkbox"}
                name={`answers.${number}`}
                className="size-4 flex-none scroll-mt-40 accent-ink"
                checked={chosenFor(question.prompt).includes(choice)}
                onChange={(event) => toggle(question, choice, event.target.checked)}
              />
              {choice}
            </label>
          ))}
          {showsGaps && answers[number]?.length === 0 && <FieldError>Choose an answer</FieldError>}
        </fieldset>
      ))}
      <Button
        type="submit"
        variant="primary"
        disabled={submit.isPending}
        className="md:justify-self-start"
      >
        {submit.isPending ? "Grading…" : "Submit answers"}
      </Button>
    </form>
  );
}
