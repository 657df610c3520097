import { useQuery } from "@tanstack/react-query";
import { href, Link } from "react-router";
import type { api, Output } from "~/platform/api/client";
import { orpc } from "~/platform/api/queries";
import { countOf } from "~/platform/text-rules";
import { Badge } from "~/ui/badge";
import { buttonClass } from "~/ui/button";
import { LocalDate } from "~/ui/local-time";
import { Panel, PanelBody, PanelHeader } from "~/ui/panel";
import { EmptyState, Loaded } from "~/ui/states";
import { CertificateList } from "../course/certificate-list";
import { CertificateButton, GrantAttemptButton } from "./actions";
import { ProgressFigure, StandingBadge, StepMark } from "../course/standing";

type Training = Output<typeof api.training.getAssistant>;

function Attempts({ attempts }: Pick<Training, "attempts">) {
  if (attempts.length === 0) return null;
  return (
    <details className="text-sm text-ink-muted">
      <summary className="w-fit py-1">{countOf(attempts.length, "quiz attempt")}</summary>
      {attempts.map(({ id, scorePercent, submittedAt, missed }) => (
        <div key={id} className="mt-1.5">
          <b className="text-ink">{scorePercent}%</b> on <LocalDate at={submittedAt} />
          <ul className="list-disc pl-5">
            {missed.map((prompt) => (
              <li key={prompt}>Missed: {prompt}</li>
            ))}
          </ul>
        </div>
      ))}
    </details>
  );
}

function Modules({ training }: { training: Training }) {
  if (training.modules.length === 0) {
    return (
      <EmptyState title="No module is published">
        <Link to={href("/admin/training")} className={buttonClass()}>
          Go to Training
        </Link>
      </EmptyState>
    );
  }
  return (
    <ol aria-label="Modules">
      {training.modules.map((module, place) => (
        <li
          key={module.id}
          className="flex flex-wrap items-start gap-x-3 gap-y-2 border-t px-4 py-3"
        >
          <StepMark isDone={module.state === "passed"}>{place + 1}</StepMark>
          <div className="min-w-0 flex-1 basis-36 pt-1 wrap-anywhere">
            <b>{module.title}</b> {!module.isRequired && <small>Optional</small>}
            <Attempts
              attempts={training.attempts.filter(({ moduleId }) => moduleId === module.id)}
            />
          </div>
          <div className="ml-auto flex min-h-7.5 items-center gap-2">
            <StandingBadge standing={module} />
            {module.state === "out_of_attempts" && (
              <GrantAttemptButton assistant={training} module={module} />
            )}
          </div>
        </li>
      ))}
    </ol>
  );
}

function Summary({ training }: { training: Training }) {
  const { progress, courseCertificate, certificates } = training;
  const remaining = progress.total - progress.completed;
  return (
    <Panel className="xl:order-last">
      <PanelHeader title="Course progress">
        {progress.total > 0 && (
          <Badge tone={remaining === 0 ? "success" : "neutral"}>
            {remaining === 0 ? "Training Completed" : `${countOf(remaining, "module")} remaining`}
          </Badge>
        )}
      </PanelHeader>
      <PanelBody>
        <ProgressFigure progress={progress} />
      </PanelBody>
      {certificates.length > 0 && <CertificateList certificates={certificates} />}
      {(!courseCertificate || courseCertificate.isGranted) && (
        <div className="flex flex-wrap items-center justify-between gap-2 border-t px-4 py-3">
          <small>
            {courseCertificate ? "Certified without the course." : "Not certified yet."}
          </small>
          <CertificateButton
            key={courseCertificate?.id}
            assistant={training}
            change={courseCertificate ? "withdraw" : "grant"}
          />
        </div>
      )}
    </Panel>
  );
}

export function AssistantTraining({ assistantId }: { assistantId: string }) {
  const query = useQuery(orpc.training.getAssistant.queryOptions({ input: { assistantId } }));
  return (
    <Loaded query={query} what="this assistant’s training">
      {(training) => (
        <div className="grid grid-cols-1 items-start gap-4 xl:grid-cols-[minmax(0,1fr)_340px]">
          <Summary training={training} />
          <Panel>
            <PanelHeader title="Modules" />
            <Modules training={training} />
          </Panel>
        </div>
      )}
    </Loaded>
  );
}
