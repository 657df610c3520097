import { skipToken, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { TeamPreview } from "~/features/placements/ui/team/team-preview";
import { api } from "~/platform/api/client";
import { orpc } from "~/platform/api/queries";
import { addDays, earlierOf, laterOf } from "~/platform/time/dates";
import { Button } from "~/ui/button";
import { Field, Input } from "~/ui/field";
import { FormDialog } from "~/ui/form-dialog";
import { useApiForm } from "~/ui/hooks/use-api-form";
import { toasts } from "~/ui/toasts";
import { HOLD_DAYS, searchLimits } from "../../model";
import { Overbooking } from "./overbooking";
import type { OpenSearch, Ranked } from "./types";

type HoldsDialogProps = {
  search: OpenSearch;
  people: Ranked[];
  today: string;
  onClose: () => void;
};

export function HoldsDialog({ search, people, today, onClose }: HoldsDialogProps) {
  const later = addDays(laterOf(search.holdsUntil ?? today, today), HOLD_DAYS);
  const form = useApiForm({
    values: {
      holdsUntil: earlierOf(later, addDays(today, searchLimits.holdDays)),
      allowOverbooking: false,
    },
    submit: (values) => api.matching.extendHolds({ ...values, clientId: search.clientId }),
    onSaved: toasts("Hours held", onClose).onSuccess,
  });
  return (
    <FormDialog title="Hold the candidates’ hours" label="Hold hours" form={form} onClose={onClose}>
      <Field label="Until" error={form.errorOf("holdsUntil")}>
        <Input type="date" {...form.register("holdsUntil")} />
      </Field>
      <Overbooking search={search} people={people} {...form.register("allowOverbooking")} />
    </FormDialog>
  );
}

type MoveStartProps = { clientId: string; startsOn: string };

function MoveStartDialog({
  clientId,
  startsOn,
  onClose,
}: MoveStartProps & { onClose: () => void }) {
  const form = useApiForm({
    values: { startsOn, allowOverbooking: false },
    submit: (values) => api.matching.moveStart({ ...values, clientId }),
    onSaved: toasts("First day moved", onClose).onSuccess,
  });
  const typed = form.watch("startsOn");
  const preview = useQuery(
    orpc.matching.previewMove.queryOptions({
      input: typed ? { clientId, startsOn: typed } : skipToken,
      enabled: Boolean(typed) && !form.isSaving,
    }),
  );
  return (
    <FormDialog
      title="Change the assistant’s first day"
      description="For a replacement, the handover moves too."
      label="Move first day"
      form={form}
      onClose={onClose}
    >
      <Field label="First day" error={form.errorOf("startsOn")}>
        <Input type="date" {...form.register("startsOn")} />
      </Field>
      <TeamPreview
        query={preview}
        override={{ label: "Move the day anyway", ...form.register("allowOverbooking") }}
      />
    </FormDialog>
  );
}

export function MoveStartButton(props: MoveStartProps) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>Change first day</Button>
      {isOpen && <MoveStartDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
