import { MissingPapersWarning } from "~/features/papers/ui/send/missing-papers-warning";
import { skipToken, useQuery } from "@tanstack/react-query";
import { TeamPreview } from "~/features/placements/ui/team/team-preview";
import { api } from "~/platform/api/client";
import { orpc } from "~/platform/api/queries";
import { Field, Input, Textarea } from "~/ui/field";
import { FormDialog } from "~/ui/form-dialog";
import { useApiForm } from "~/ui/hooks/use-api-form";
import { toasts } from "~/ui/toasts";
import { Overbooking } from "./overbooking";
import type { OpenSearch, Ranked } from "./types";

type AnswerProps = { search: OpenSearch; onClose: () => void };

export function ChoiceDialog({ search, assistant, onClose }: AnswerProps & { assistant: Ranked }) {
  const { clientId, usualFirstDay, formerName } = search;
  const form = useApiForm({
    values: { startsOn: usualFirstDay ?? "", allowOverbooking: false },
    submit: (values) => api.matching.choose({ ...values, clientId, assistantId: assistant.id }),
    onSaved: toasts("Choice recorded", onClose).onSuccess,
  });
  const startsOn = form.watch("startsOn");
  const preview = useQuery(
    orpc.matching.previewChoice.queryOptions({
      input: usualFirstDay ? { clientId, assistantId: assistant.id, startsOn } : skipToken,
      enabled: Boolean(usualFirstDay) && !form.isSaving,
    }),
  );
  return (
    <FormDialog
      title={`The client chose ${assistant.name}`}
      description={
        usualFirstDay
          ? `No offer is needed, so this places ${assistant.name}, notifies the client and the assistant, and releases the other candidates.`
          : `${assistant.name}’s hours stay held until the client accepts an offer.`
      }
      label="Record choice"
      form={form}
      onClose={onClose}
    >
      {usualFirstDay && (
        <Field
          label="First day"
          hint={
            formerName &&
            `${formerName} loses access on that day, and open tasks transfer to ${assistant.name}.`
          }
          error={form.errorOf("startsOn")}
        >
          <Input type="date" {...form.register("startsOn")} />
        </Field>
      )}
      <MissingPapersWarning assistantIds={[assistant.id]} />
      <TeamPreview query={preview} />
      <Overbooking
        search={search}
        people={assistant.heldHours > 0 ? [] : [assistant]}
        {...form.register("allowOverbooking")}
      />
    </FormDialog>
  );
}

export function DeclineDialog({ search, onClose }: AnswerProps) {
  const form = useApiForm({
    draft: `decline:${search.id}`,
    values: { reason: "" },
    submit: (values) => api.matching.declineAll({ ...values, clientId: search.clientId }),
    onSaved: toasts("Shortlist withdrawn", onClose).onSuccess,
  });
  return (
    <FormDialog
      title="The client declined all candidates"
      description="The candidates’ hours are released, and the search continues."
      label="Withdraw the shortlist"
      form={form}
      onClose={onClose}
    >
      <Field label="Client’s reason (optional)" error={form.errorOf("reason")}>
        <Textarea rows={3} {...form.register("reason")} />
      </Field>
    </FormDialog>
  );
}
