import { useMutation, useQuery } from "@tanstack/react-query";
import { Circle, CircleCheck } from "lucide-react";
import { href, Link } from "react-router";
import { HOURS_PATH } from "~/features/booking/model";
import { orpc } from "~/platform/api/queries";
import { Panel, PanelHeader } from "~/ui/panel";
import { ErrorState } from "~/ui/states";
import { toasts } from "~/ui/toasts";
import { CHECKLIST_KEY, launchSteps } from "../../morning/launch-steps";
import { useSnooze } from "./use-snooze";

const HIDDEN_DAYS = 30;

export function LaunchChecklist() {
  // Some steps end outside any form of ours, as a download does.
  const query = useQuery(orpc.insights.getChecklist.queryOptions({ staleTime: 0 }));
  const hide = useSnooze(CHECKLIST_KEY, `The checklist is hidden for ${HIDDEN_DAYS} days`);
  const confirm = useMutation(
    orpc.insights.confirmLegalPages.mutationOptions(toasts("Legal pages marked as reviewed")),
  );
  if (query.isLoadingError) {
    return <ErrorState title="We couldn’t load your launch checklist" onRetry={query.refetch} />;
  }
  const completed = query.data;
  const done = launchSteps.filter(({ step }) => completed?.[step]).length;
  if (!completed || done === launchSteps.length) return null;

  return (
    <Panel aria-label="Launch checklist">
      <PanelHeader title="Before you launch" note={`${done} of ${launchSteps.length} done`}>
        <Link to={href("/admin/settings/moving-in")} className="link mr-2">
          Already in business? Move in your records
        </Link>
        <button type="button" className="link min-h-6" onClick={() => hide(HIDDEN_DAYS)}>
          Hide for now
        </button>
      </PanelHeader>
      <ol className="grid gap-x-6 gap-y-4 border-t p-4 sm:grid-cols-2 xl:grid-cols-4">
        {launchSteps.map(({ step, title, hint, to }) => (
          <li key={step} className="flex gap-2.5">
            {completed[step] ? (
              <CircleCheck className="mt-0.5 flex-none text-success" />
            ) : (
              <Circle className="mt-0.5 flex-none text-ink-muted" />
            )}
            <div>
              <Link to={to} className="block *:block hover:*:first:underline">
                <b>{title}</b>
                <small>{completed[step] ? "Done" : hint}</small>
              </Link>
              {step === "legal" && !completed.legal && (
                <button
                  type="button"
                  className="link min-h-6"
                  disabled={confirm.isPending}
                  onClick={() => confirm.mutate(undefined)}
                >
                  Mark as reviewed
                </button>
              )}
            </div>
          </li>
        ))}
      </ol>
      <p className="border-t px-4 py-3 text-sm text-ink-muted">
        Before the first client books, also{" "}
        <Link to={href("/admin/settings")} className="link underline">
          name your agency
        </Link>
        ,{" "}
        <Link to={HOURS_PATH} className="link underline">
          add your meeting link
        </Link>{" "}
        and{" "}
        <Link to={href("/admin/vas")} className="link underline">
          invite assistants
        </Link>
        , who need time to get certified.
      </p>
    </Panel>
  );
}
