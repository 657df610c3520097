import { api } from "~/platform/api/client";
import { Dialog } from "~/ui/dialog";
import { Field, Input, Textarea } from "~/ui/field";
import { FormFooter } from "~/ui/form-footer";
import { useApiForm } from "~/ui/hooks/use-api-form";
import { toasts } from "~/ui/toasts";
import { Overbooking } from "./overbooking";
import type { OpenSearch, Ranked } from "./types";

type AnswerProps = { search: OpenSearch; onClose: () => void };

export function ChoiceDialog({ search, her, onClose }: AnswerProps & { her: Ranked }) {
  const { clientId, usualFirstDay, formerName } = search;
  const form = useApiForm({
    values: { startsOn: usualFirstDay ?? "", allowOverbooking: false },
    submit: (values) => api.matching.choose({ ...values, clientId, assistantId: her.id }),
    onSaved: toasts("Her choice is recorded", onClose).onSuccess,
  });
  return (
    <Dialog
      title={`She chose ${her.name}`}
      description={
        usualFirstDay
          ? `No offer is needed, so this places ${her.name}, tells them both and frees the other candidates.`
          : `${her.name}’s hours stay held until the client accepts her plan.`
      }
      onClose={onClose}
    >
      <form noValidate className="grid gap-3" onSubmit={form.onSubmit}>
        {usualFirstDay && (
          <Field
            label="First day"
            hint={
              formerName && `${formerName} loses access on that day, and her open tasks pass on.`
            }
            error={form.errorOf("startsOn")}
          >
            <Input type="date" {...form.register("startsOn")} />
          </Field>
        )}
        <Overbooking
          search={search}
          people={her.heldHours > 0 ? [] : [her]}
          {...form.register("allowOverbooking")}
        />
        <FormFooter form={{ ...form, isDirty: false }} label="Record her choice" />
      </form>
    </Dialog>
  );
}

export function DeclineDialog({ search, onClose }: AnswerProps) {
  const form = useApiForm({
    draft: `decline:${search.id}`,
    values: { reason: "" },
    submit: (values) => api.matching.declineAll({ ...values, clientId: search.clientId }),
    onSaved: toasts("The search goes on", onClose).onSuccess,
  });
  return (
    <Dialog
      title="She wants none of these"
      description="Their hours are freed, and the search goes on."
      onClose={onClose}
    >
      <form noValidate className="grid gap-3" onSubmit={form.onSubmit}>
        <Field label="What she said (optional)" error={form.errorOf("reason")}>
          <Textarea rows={3} {...form.register("reason")} />
        </Field>
        <FormFooter form={{ ...form, isDirty: false }} label="Withdraw the shortlist" />
      </form>
    </Dialog>
  );
}
