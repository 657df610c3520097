import { useState } from "react";
import { toast } from "sonner";
import { api } from "~/platform/api/client";
import { addDays } from "~/platform/time/dates";
import { Dialog } from "~/ui/dialog";
import { dropDrafts, readDraft, writeDraft } from "~/ui/drafts";
import { Field, Input, Textarea } from "~/ui/field";
import { FormFooter } from "~/ui/form-footer";
import { useApiForm } from "~/ui/hooks/use-api-form";
import { HOLD_DAYS } from "../../model";
import { Overbooking } from "./overbooking";
import type { OpenSearch, Ranked } from "./types";

type ShortlistDialogProps = {
  search: OpenSearch;
  people: Ranked[];
  today: string;
  onSent: () => void;
  onClose: () => void;
};

export function ShortlistDialog({
  search,
  today,
  onSent,
  onClose,
  ...given
}: ShortlistDialogProps) {
  // A draft for each candidate, so that her line outlasts a change in who else is picked.
  const draftOf = (assistantId: string) => `why:${search.id}:${assistantId}`;
  const [values] = useState(() => ({
    candidates: given.people.map(({ id, candidate }) => ({
      assistantId: id,
      why: (readDraft(draftOf(id)) as string | null) ?? candidate?.why ?? "",
    })),
    holdsUntil: addDays(today, HOLD_DAYS),
    allowOverbooking: false,
  }));
  const form = useApiForm({
    values,
    submit: (typed) => api.matching.sendShortlist({ ...typed, clientId: search.clientId }),
    onSaved({ hasAddress }) {
      dropDrafts(draftOf(""));
      if (hasAddress) toast.success("Shortlist sent");
      else toast.warning("The hours are held, but she has no email address. Tell her yourself.");
      onSent();
    },
  });

  return (
    <Dialog
      title="Send her shortlist"
      description="She sees each candidate’s photo, bio, skills, certifications and overlap, with your line on why. She sees no scores, rates or contact details."
      onClose={onClose}
    >
      <form noValidate className="grid gap-3" onSubmit={form.onSubmit}>
        {given.people.map(({ id, name, exclusions }, place) => (
          <Field
            key={id}
            label={`Why ${name}`}
            hint={exclusions.length > 0 && `Outside the brief: ${exclusions.join(" · ")}`}
            error={form.errorOf(`candidates.${place}.why`)}
          >
            <Textarea
              rows={2}
              {...form.register(`candidates.${place}.why`)}
              onInput={(event) => writeDraft(draftOf(id), event.currentTarget.value)}
            />
          </Field>
        ))}
        <Field
          label="Hold their hours until"
          hint={`${search.hoursPerWeek} h a week each, which no other client can be promised meanwhile.`}
          error={form.errorOf("holdsUntil")}
        >
          <Input type="date" {...form.register("holdsUntil")} />
        </Field>
        <Overbooking search={search} people={given.people} {...form.register("allowOverbooking")} />
        <FormFooter
          form={{ ...form, isDirty: false }}
          label="Send shortlist"
          busyLabel="Sending…"
        />
      </form>
    </Dialog>
  );
}
