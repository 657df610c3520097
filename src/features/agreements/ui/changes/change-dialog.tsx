import { keepPreviousData, skipToken, useQuery } from "@tanstack/react-query";
import { type ComponentType, type ReactNode, useId } from "react";
import { commonChurnReasons } from "~/features/clients/model";
import { api, errorMessage, fieldProblems, isRefusal } from "~/platform/api/client";
import { orpc } from "~/platform/api/queries";
import { laterOf } from "~/platform/time/dates";
import { Field, Input } from "~/ui/field";
import { FormDialog } from "~/ui/form-dialog";
import { useApiForm } from "~/ui/hooks/use-api-form";
import { Notice } from "~/ui/notice";
import { Loaded } from "~/ui/states";
import { toasts } from "~/ui/toasts";
import { serviceChangeSchema } from "../../changes/schemas";
import { billingMonthOf } from "../../schedule";
import { awaitsAnswer } from "../../standing";
import type { Agreement, Agreements, ChangeKind } from "../client/use-agreements";
import { ChangePreview } from "./change-preview";

/** What billing, which comes after agreements, adds to their dialogs. */
export type BillingParts = {
  /** Shows what is left to invoice or refund if service ends on that day. */
  EndPreview: ComponentType<{ clientId: string; endsOn: string }>;
  /** Shows its children once nothing else stands in the way of stopping service. */
  BeforeStopping: ComponentType<{ clientId: string; onClose: () => void; children: ReactNode }>;
};

type DateName = "startsOn" | "resumesOn" | "lastDay";
type Words = { title: string; button: string; dates?: Partial<Record<DateName, string>> };

const wordsFor: Record<ChangeKind, Words> = {
  pause: {
    title: "Pause service",
    button: "Pause service",
    dates: { startsOn: "First day paused", resumesOn: "Resumes on (optional)" },
  },
  resume: {
    title: "Resume service",
    button: "Resume service",
    dates: { resumesOn: "Resumes on" },
  },
  end: { title: "End service", button: "End service", dates: { lastDay: "Last day of service" } },
  call_off: { title: "Cancel the agreement", button: "Cancel agreement" },
  take_back_pause: { title: "Cancel the planned pause", button: "Cancel pause" },
  take_back_resume: { title: "Keep service paused", button: "Keep service paused" },
  take_back_end: { title: "Cancel the planned end of service", button: "Cancel planned end" },
};

function startingValues(
  kind: ChangeKind,
  agreement: Agreement,
  { today, churnReason }: Agreements,
) {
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
  agreement: Agreement;
  billing: BillingParts;
  onClose: () => void;
};

export function ChangeDialog({
  kind,
  of,
  agreement,
  billing: { EndPreview },
  onClose,
}: ChangeDialogProps) {
  const { clientId, clientName, today } = of;
  const { title, button, dates = {} } = wordsFor[kind];
  const reasonsId = useId();
  const form = useApiForm({
    values: startingValues(kind, agreement, of),
    submit: (values) => api.service.change({ ...values, kind, clientId }),
    onSaved: toasts("Agreement updated", onClose).onSuccess,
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
  const { data: search } = useQuery(
    orpc.agreements.getSearchHints.queryOptions({
      input: kind === "end" ? { clientId } : skipToken,
    }),
  );
  const problems = fieldProblems(preview.error);
  const isRefused = isRefusal(preview.error);
  const isFinal = change?.kind === "call_off" || (change?.kind === "end" && change.lastDay < today);

  return (
    <FormDialog
      title={title}
      description={`${clientName} is notified, and so is each assistant whose days change.`}
      label={button}
      cancelLabel="Go back"
      form={form}
      onClose={onClose}
    >
      <div className="grid grid-cols-1 gap-3 empty:hidden sm:grid-cols-2">
        {(Object.entries(dates) as [DateName, string][]).map(([name, label]) => (
          <Field key={name} label={label} error={problems[name] ?? form.errorOf(name)}>
            <Input type="date" {...form.register(name, { onChange: () => form.clearErrors() })} />
          </Field>
        ))}
        {(kind === "end" || kind === "call_off") && (
          <Field label="Reason (optional)" error={form.errorOf("reason")}>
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
          <Loaded query={preview} what="the preview">
            {(data) => <ChangePreview preview={data} />}
          </Loaded>
          {change.kind === "end" && preview.isSuccess && !preview.isPlaceholderData && (
            <EndPreview clientId={clientId} endsOn={change.lastDay} />
          )}
          {change.kind === "end" && search?.isReplacement && change.lastDay < search.startsOn && (
            <Notice tone="warning">
              A replacement could not start by then, so that search is canceled and the client is
              told. If you later cancel the planned end, start the replacement again.
            </Notice>
          )}
          {isFinal && (
            <Notice tone="warning">
              This takes effect immediately, moves {clientName} to Churned, and cannot be undone.
            </Notice>
          )}
        </>
      )}
    </FormDialog>
  );
}
