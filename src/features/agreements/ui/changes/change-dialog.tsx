import { keepPreviousData, skipToken, useQuery } from "@tanstack/react-query";
import { type ComponentType, useId } from "react";
import { commonChurnReasons } from "~/features/clients/model";
import { api, errorMessage, fieldProblems, isRefusal } from "~/platform/api/client";
import { orpc } from "~/platform/api/queries";
import { laterOf } from "~/platform/time/dates";
import { Button } from "~/ui/button";
import { Dialog } from "~/ui/dialog";
import { Field, Input } from "~/ui/field";
import { FormFooter } from "~/ui/form-footer";
import { useApiForm } from "~/ui/hooks/use-api-form";
import { Notice } from "~/ui/notice";
import { Loaded } from "~/ui/states";
import { toasts } from "~/ui/toasts";
import { serviceChangeSchema } from "../../changes/schemas";
import { billingMonthOf } from "../../schedule";
import { awaitsAnswer } from "../../standing";
import type { Agreements, ChangeKind, Live } from "../client/use-agreements";
import { ChangePreview } from "./change-preview";

/** Says what an end on that day leaves to invoice or refund. */
export type EndPreview = ComponentType<{ clientId: string; endsOn: string }>;

type DateName = "startsOn" | "resumesOn" | "lastDay";
type Words = { title: string; button: string; dates?: Partial<Record<DateName, string>> };

const wordsFor: Record<ChangeKind, Words> = {
  pause: {
    title: "Pause her service",
    button: "Pause service",
    dates: { startsOn: "First day paused", resumesOn: "Resumes on (optional)" },
  },
  resume: {
    title: "Resume her service",
    button: "Resume service",
    dates: { resumesOn: "Resumes on" },
  },
  end: { title: "End her service", button: "End service", dates: { lastDay: "Her last day" } },
  call_off: { title: "Call off her agreement", button: "Call it off" },
  take_back_pause: { title: "Take back the pause", button: "Take back the pause" },
  take_back_resume: { title: "Keep her paused", button: "Keep her paused" },
  take_back_end: { title: "Take back the end", button: "Take back the end" },
};

function startingValues(kind: ChangeKind, agreement: Live, { today, churnReason }: Agreements) {
  const { startsOn, endsOn, endReason, billingDay, renewal, pause } = agreement;
  const from = laterOf(today, startsOn);
  const naturalEnd = awaitsAnswer(renewal)
    ? renewal.lastDayIfEnded
    : billingMonthOf(billingDay, from).endsOn;
  return {
    startsOn: from,
    resumesOn: kind === "resume" ? laterOf(today, pause?.startsOn ?? today) : "",
    lastDay: endsOn ?? naturalEnd,
    reason: endReason ?? churnReason ?? "",
  };
}

type ChangeDialogProps = {
  kind: ChangeKind;
  of: Agreements;
  agreement: Live;
  endPreview?: EndPreview;
  onClose: () => void;
};

export function ChangeDialog({
  kind,
  of,
  agreement,
  endPreview: Billing,
  onClose,
}: ChangeDialogProps) {
  const { clientId, today } = of;
  const { title, button, dates = {} } = wordsFor[kind];
  const reasonsId = useId();
  const form = useApiForm({
    values: startingValues(kind, agreement, of),
    submit: (values) => api.service.change({ ...values, kind, clientId }),
    onSaved: toasts("Her agreement is updated", onClose).onSuccess,
  });
  // The reason changes no figure, so typing it asks for no new preview.
  const change = serviceChangeSchema.safeParse({ ...form.watch(), reason: null, kind }).data;
  const preview = useQuery(
    orpc.service.preview.queryOptions({
      input: change ? { ...change, clientId } : skipToken,
      enabled: Boolean(change) && !form.isSaving,
      placeholderData: keepPreviousData,
    }),
  );
  const problems = fieldProblems(preview.error);
  const isRefused = isRefusal(preview.error);
  const isFinal = change?.kind === "call_off" || (change?.kind === "end" && change.lastDay < today);

  return (
    <Dialog title={title} description="She and her assistant are told." onClose={onClose}>
      <form noValidate className="grid grid-cols-1 gap-3" onSubmit={form.onSubmit}>
        <div className="grid grid-cols-2 gap-3 empty:hidden">
          {(Object.entries(dates) as [DateName, string][]).map(([name, label]) => (
            <Field key={name} label={label} error={problems[name] ?? form.errorOf(name)}>
              <Input type="date" {...form.register(name, { onChange: () => form.clearErrors() })} />
            </Field>
          ))}
          {(kind === "end" || kind === "call_off") && (
            <Field label="Why (optional)" error={form.errorOf("reason")}>
              <Input list={reasonsId} {...form.register("reason")} />
              <datalist id={reasonsId}>
                {commonChurnReasons.map((reason) => (
                  <option key={reason} value={reason} />
                ))}
              </datalist>
            </Field>
          )}
        </div>
        {isRefused && Object.keys(problems).length === 0 && !form.problem && (
          <Notice tone="danger">{errorMessage(preview.error)}</Notice>
        )}
        {change && !isRefused && (
          <>
            <Loaded query={preview} what="what this does">
              {(data) => <ChangePreview preview={data} change={change} today={today} />}
            </Loaded>
            {Billing &&
              change.kind === "end" &&
              preview.isSuccess &&
              !preview.isPlaceholderData && <Billing clientId={clientId} endsOn={change.lastDay} />}
            {isFinal && (
              <Notice tone="warning">
                This takes effect at once, moves her to Churned, and cannot be taken back.
              </Notice>
            )}
          </>
        )}
        <FormFooter form={{ ...form, isDirty: false }} label={button}>
          <Button onClick={onClose}>Go back</Button>
        </FormFooter>
      </form>
    </Dialog>
  );
}
