import { useQuery } from "@tanstack/react-query";
import { ArrowLeft, ArrowRight, ListChecks } from "lucide-react";
import { useEffect, useRef } from "react";
import { href, Link, useNavigate } from "react-router";
import { api } from "~/platform/api/client";
import { orpc } from "~/platform/api/queries";
import { Button, buttonClass } from "~/ui/button";
import { useUrlParam } from "~/ui/hooks/use-url-param";
import { Page } from "~/ui/page";
import { Panel, PanelHeader } from "~/ui/panel";
import { AttachmentLink } from "../course/attachment-link";
import { LessonContent } from "../course/lesson-content";
import { LoadedModule } from "../course/loaded-module";
import { StandingBadge, StepMark } from "../course/standing";
import { StepLink } from "../course/step-link";
import { useAction } from "../course/use-action";
import type { Module } from "./module";
import { QuizStep } from "./quiz-step";

type Lesson = Module["lessons"][number];

/** The step of a lesson, or with none, of the quiz. */
const stepOf = (lesson?: Lesson) => `?step=${lesson?.id ?? "quiz"}`;

function Outline({ module, current }: { module: Module; current?: Lesson }) {
  return (
    <Panel className="xl:sticky xl:top-20">
      <PanelHeader title="In this module">
        <StandingBadge standing={module} />
      </PanelHeader>
      <nav aria-label="Lessons" className="grid px-2 pb-2">
        {module.lessons.map((lesson, place) => (
          <StepLink key={lesson.id} to={stepOf(lesson)} isCurrent={lesson === current}>
            <StepMark isDone={lesson.isRead}>{place + 1}</StepMark> {lesson.title}
          </StepLink>
        ))}
        <StepLink to={stepOf()} isCurrent={!current}>
          <StepMark isDone={module.state === "passed"}>
            <ListChecks />
          </StepMark>{" "}
          Quiz
        </StepLink>
      </nav>
    </Panel>
  );
}

function LessonStep({ module: { lessons }, lesson }: { module: Module; lesson: Lesson }) {
  const navigate = useNavigate();
  const finish = useAction(api.training.mine.finishLesson);
  const place = lessons.indexOf(lesson);
  const goOn = () => void navigate(stepOf(lessons[place + 1]));

  return (
    <>
      <LessonContent {...lesson} />
      {lesson.attachments.length > 0 && (
        <div className="rounded-md border px-3 py-1">
          {lesson.attachments.map((file) => (
            <AttachmentLink key={file.id} {...file} />
          ))}
        </div>
      )}
      <footer className="flex justify-between gap-2 border-t pt-4 max-md:flex-col-reverse">
        <Link
          to={place > 0 ? stepOf(lessons[place - 1]) : href("/va/training")}
          className={buttonClass()}
        >
          <ArrowLeft /> {place > 0 ? "Previous lesson" : "All modules"}
        </Link>
        <Button
          variant="primary"
          disabled={finish.isPending}
          onClick={
            lesson.isRead ? goOn : () => finish.mutate({ id: lesson.id }, { onSuccess: goOn })
          }
        >
          {lesson.isRead ? "Continue" : "Mark as read and continue"} <ArrowRight />
        </Button>
      </footer>
    </>
  );
}

function Steps({ module }: { module: Module }) {
  const { lessons } = module;
  const [step, setStep] = useUrlParam("step", ["quiz", ...lessons.map(({ id }) => id)]);
  const firstUnread = lessons.find(({ isRead }) => !isRead);
  const lesson = step ? lessons.find(({ id }) => id === step) : firstUnread;

  // With the step in the address, refreshed progress cannot move the assistant to another lesson.
  useEffect(() => {
    if (!step) setStep(lesson?.id ?? "quiz");
  });

  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus({ preventScroll: true }), [lesson?.id]);

  return (
    <div className="grid grid-cols-1 items-start gap-4 xl:grid-cols-[minmax(0,800px)_340px]">
      <Panel className="grid grid-cols-1 gap-5 p-4 md:px-10 md:py-8">
        <header>
          <p className="text-sm font-semibold text-accent">
            {lesson ? `Lesson ${lessons.indexOf(lesson) + 1} of ${lessons.length}` : "Last step"}
          </p>
          <h2
            ref={heading}
            tabIndex={-1}
            className="mt-1 text-[22px] leading-tight font-semibold wrap-anywhere outline-none"
          >
            {lesson?.title ?? "Quiz"}
          </h2>
        </header>
        {lesson ? (
          <LessonStep key={lesson.id} module={module} lesson={lesson} />
        ) : (
          <QuizStep module={module} unreadStep={stepOf(firstUnread)} />
        )}
      </Panel>
      <Outline module={module} current={lesson} />
    </div>
  );
}

export function MyModule({ id }: { id: string }) {
  const query = useQuery(orpc.training.mine.getModule.queryOptions({ input: { id } }));
  return (
    <LoadedModule query={query}>
      {(module) => (
        <Page title={module.title} subtitle={module.summary}>
          <Steps module={module} />
        </Page>
      )}
    </LoadedModule>
  );
}
