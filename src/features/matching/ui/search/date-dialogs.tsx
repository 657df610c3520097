import { useState } from "react";
import { api } from "~/platform/api/client";
import { addDays, earlierOf, laterOf } from "~/platform/time/dates";
import { Button } from "~/ui/button";
import { Dialog } from "~/ui/dialog";
import { Checkbox, Field, Input } from "~/ui/field";
import { FormFooter } from "~/ui/form-footer";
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
    onSaved: toasts("Their hours are held", onClose).onSuccess,
  });
  return (
    <Dialog title="Hold the candidates’ hours" onClose={onClose}>
      <form noValidate className="grid gap-3" onSubmit={form.onSubmit}>
        <Field label="Until" error={form.errorOf("holdsUntil")}>
          <Input type="date" {...form.register("holdsUntil")} />
        </Field>
        <Overbooking search={search} people={people} {...form.register("allowOverbooking")} />
        <FormFooter form={{ ...form, isDirty: false }} label="Hold hours" />
      </form>
    </Dialog>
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
  return (
    <Dialog
      title="Move her first day"
      description="The client and the assistant are told. Any changeover moves with it. The agreement and its billing stay as they are."
      onClose={onClose}
    >
      <form noValidate className="grid gap-3" onSubmit={form.onSubmit}>
        <Field label="First day" error={form.errorOf("startsOn")}>
          <Input type="date" {...form.register("startsOn")} />
        </Field>
        {form.watch("startsOn") < startsOn && (
          <Checkbox label="Even if that overbooks her" {...form.register("allowOverbooking")} />
        )}
        <FormFooter form={{ ...form, isDirty: false }} label="Move first day" />
      </form>
    </Dialog>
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
