import { useQuery } from "@tanstack/react-query";
import { Check, X } from "lucide-react";
import { useEffect, useRef } from "react";
import { Link } from "react-router";
import { orpc } from "~/platform/api/queries";
import { countOf } from "~/platform/text-rules";
import { Button, buttonClass } from "~/ui/button";
import { Notice } from "~/ui/notice";
import { EmptyState, Loaded } from "~/ui/states";
import { CertificateList } from "../course/certificate-list";
import { useDraft } from "../course/use-draft";
import type { Module } from "./module";
import { certificationStatus, NextStep } from "./next-step";
import { QuizForm, type Ticks } from "./quiz-form";

type Attempt = NonNullable<Module["lastAttempt"]>;

function AfterPassing() {
  const query = useQuery(orpc.training.mine.getCourse.queryOptions());
  return (
    <Loaded query={query} what="your next step">
      {(course) => (
        <>
          <div className="rounded-md border">
            <p className="px-4 py-3 font-semibold">{certificationStatus(course)}</p>
            {course.certificates.length > 0 && (
              <CertificateList certificates={course.certificates} />
            )}
          </div>
          <NextStep course={course} />
        </>
      )}
    </Loaded>
  );
}

function Review({ answers }: Pick<Attempt, "answers">) {
  return (
    <ol aria-label="Your answers" className="text-md">
      {answers.map(({ prompt, chosen, isRight, solution }) => (
        <li key={prompt} className="flex gap-3 border-t py-4 last:pb-0">
          {isRight ? (
            <Check role="img" aria-label="Right" className="mt-0.5 size-4.5 text-success" />
          ) : (
            <X role="img" aria-label="Wrong" className="mt-0.5 size-4.5 text-danger" />
          )}
          <div className="grid min-w-0 gap-1.5 wrap-anywhere">
            <b>{prompt}</b>
            <p>
              <span className="text-ink-muted">You chose:</span> {chosen.join(" · ")}
            </p>
            {solution && !isRight && (
              <p>
                <span className="text-ink-muted">Right answer:</span> {solution.right.join(" · ")}
              </p>
            )}
            {solution?.explanation && (
              <p className="whitespace-pre-line text-ink-muted">{solution.explanation}</p>
            )}
          </div>
        </li>
      ))}
    </ol>
  );
}

function Verdict({ attempt, attemptsLeft }: { attempt: Attempt; attemptsLeft: number | null }) {
  const { answers, isPassed, scorePercent } = attempt;
  const score = `${answers.filter(({ isRight }) => isRight).length} of ${answers.length} right (${scorePercent}%)`;

  // It replaces a long form, whose button was far down the page.
  const verdict = useRef<HTMLDivElement>(null);
  useEffect(() => {
    scrollTo(0, 0);
    verdict.current?.focus({ preventScroll: true });
  }, []);

  return (
    <div ref={verdict} tabIndex={-1} className="outline-none">
      <Notice tone={isPassed ? "success" : "warning"}>
        {isPassed ? `You passed, with ${score}.` : `Not passed yet: ${score}. `}
        {!isPassed &&
          attemptsLeft === 0 &&
          "You have no attempts left. The agency can give you another."}
        {!isPassed && attemptsLeft !== 0 && "Review the lessons for the questions that you missed."}
      </Notice>
    </div>
  );
}

export function QuizStep({ module, unreadStep }: { module: Module; unreadStep: string }) {
  const { state, lastAttempt, attemptsUsed, attemptsLeft } = module;
  const [draft, setDraft] = useDraft<{ attemptNumber: number; ticks: Ticks }>(`quiz.${module.id}`);
  const attemptNumber = attemptsUsed + 1;
  const ticks = draft?.attemptNumber === attemptNumber ? draft.ticks : null;
  const setTicks = (ticks: Ticks) => setDraft({ attemptNumber, ticks });

  if (state === "not_started" || state === "reading") {
    return (
      <EmptyState
        title="The quiz opens once you have read every lesson"
        hint={`You have ${countOf(module.lessonCount - module.lessonsRead, "lesson")} to go.`}
      >
        <Link to={unreadStep} className={buttonClass("primary")}>
          Go to the next lesson
        </Link>
      </EmptyState>
    );
  }
  if (!lastAttempt || (state === "quiz_ready" && ticks)) {
    return <QuizForm module={module} ticks={ticks ?? []} onChange={setTicks} />;
  }

  const rightLastTime = lastAttempt.answers.filter(({ isRight }) => isRight);
  return (
    <>
      <Verdict attempt={lastAttempt} attemptsLeft={attemptsLeft} />
      {state === "passed" && <AfterPassing />}
      {state === "quiz_ready" && (
        <div className="flex flex-wrap items-center gap-3">
          <Button
            variant="primary"
            className="max-md:w-full"
            onClick={() =>
              setTicks(rightLastTime.map(({ prompt, chosen }) => ({ prompt, chosen })))
            }
          >
            Retake the quiz
          </Button>
          <small>
            {attemptsLeft !== null && `${countOf(attemptsLeft, "attempt")} left. `}Your right
            answers stay filled in.
          </small>
        </div>
      )}
      <Review answers={lastAttempt.answers} />
    </>
  );
}
