import { useMutation, useQuery } from "@tanstack/react-query";
import clsx from "clsx";
import { useState } from "react";
import { Link } from "react-router";
import { toast } from "sonner";
import { handoverPath } from "~/features/placements/model";
import { type api, errorMessage, type Output } from "~/platform/api/client";
import { orpc } from "~/platform/api/queries";
import { formatCalendarDate } from "~/platform/time/format";
import { LocalDate } from "~/ui/local-time";
import { Panel, PanelHeader } from "~/ui/panel";
import { ErrorState } from "~/ui/states";

type Checklist = Output<typeof api.matching.onboarding.listMine>[number];

function StepRow({ step }: { step: Checklist["steps"][number] }) {
  const setDone = useMutation(
    orpc.matching.onboarding.setDone.mutationOptions({
      onError: (error) => void toast.error(errorMessage(error)),
    }),
  );
  const isDone = setDone.isPending ? setDone.variables.isDone : step.doneAt !== null;
  return (
    <li className="flex flex-wrap items-center gap-x-3 border-t px-4 py-1">
      <label className="flex min-h-control flex-[1_1_16rem] cursor-pointer items-center gap-3 font-medium">
        <input
          type="checkbox"
          className="size-4.5 flex-none accent-ink"
          checked={isDone}
          onChange={() => setDone.mutate({ id: step.id, isDone: !isDone })}
        />
        <span className={clsx(isDone && "text-ink-muted line-through")}>{step.title}</span>
      </label>
      {step.doneAt && (
        <small className="max-md:pl-7.5">
          {step.doneByName}, <LocalDate at={step.doneAt} />
        </small>
      )}
    </li>
  );
}

type ChecklistPanelProps = {
  checklist: Checklist;
  title: string;
  handoverTo?: string;
  keepsFinished?: boolean;
};

/** A checklist that is finished on screen stays open, so that a step checked by mistake can be undone. */
function ChecklistPanel({
  checklist: { steps, startsOn },
  title,
  handoverTo,
  keepsFinished,
}: ChecklistPanelProps) {
  const doneCount = steps.filter(({ doneAt }) => doneAt).length;
  const [isShown, setShown] = useState(doneCount < steps.length);
  if (!isShown && !keepsFinished) return null;
  return (
    <Panel aria-label={title}>
      <PanelHeader
        title={title}
        note={`${doneCount} of ${steps.length} done · First day ${formatCalendarDate(startsOn)}`}
      >
        {isShown && handoverTo && (
          <Link to={handoverTo} className="link flex min-h-control items-center">
            Open the handover page
          </Link>
        )}
        {!isShown && (
          <button type="button" className="link min-h-control" onClick={() => setShown(true)}>
            Show steps
          </button>
        )}
      </PanelHeader>
      {isShown && (
        <ul>
          {steps.map((step) => (
            <StepRow key={step.id} step={step} />
          ))}
        </ul>
      )}
    </Panel>
  );
}

function Failed({ onRetry }: { onRetry: () => unknown }) {
  return (
    <Panel>
      <ErrorState title="We couldn’t load the onboarding checklist" onRetry={onRetry} />
    </Panel>
  );
}

export function ClientOnboarding({ clientId }: { clientId: string }) {
  const query = useQuery(orpc.matching.onboarding.ofClient.queryOptions({ input: { clientId } }));
  if (query.isLoadingError) return <Failed onRetry={query.refetch} />;
  return query.data?.map((checklist) => (
    <ChecklistPanel
      key={checklist.placementId}
      checklist={checklist}
      title={`Onboarding ${checklist.assistantName}`}
      handoverTo={handoverPath(clientId, "agency")}
      keepsFinished
    />
  ));
}

export function MyOnboarding() {
  const query = useQuery(orpc.matching.onboarding.listMine.queryOptions());
  if (query.isLoadingError) return <Failed onRetry={query.refetch} />;
  return query.data?.map((checklist) => (
    <ChecklistPanel
      key={checklist.placementId}
      checklist={checklist}
      title={`Onboarding with ${checklist.clientName}`}
      handoverTo={checklist.hasAccess ? handoverPath(checklist.clientId, "assistant") : undefined}
    />
  ));
}
