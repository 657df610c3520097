import { useMutation, useQuery } from "@tanstack/react-query";
import { X } from "lucide-react";
import { useState } from "react";
import { api } from "~/platform/api/client";
import { orpc } from "~/platform/api/queries";
import { Button, IconButton } from "~/ui/button";
import { ConfirmDialog } from "~/ui/dialog";
import { Field, Input } from "~/ui/field";
import { FormDialog } from "~/ui/form-dialog";
import { useApiForm } from "~/ui/hooks/use-api-form";
import { Panel, PanelBody, PanelHeader } from "~/ui/panel";
import { Loaded } from "~/ui/states";
import { toasts } from "~/ui/toasts";
import { formatAbsence } from "../../time-off/dates";
import { AbsenceLine, type TimeOff } from "./absence-line";

function RequestDialog({ onClose }: { onClose: () => void }) {
  const form = useApiForm({
    values: { startsOn: "", endsOn: "", reason: "" },
    draft: "time-off",
    submit: (request) => api.assistants.timeOff.request(request),
    onSaved: toasts("Request sent", onClose).onSuccess,
  });
  return (
    <FormDialog
      title="Request time off"
      description="You are notified when it is approved or declined."
      onClose={onClose}
      form={form}
      label="Send request"
      columns={2}
    >
      <Field label="First day" error={form.errorOf("startsOn")}>
        <Input type="date" {...form.register("startsOn")} />
      </Field>
      <Field label="Last day" error={form.errorOf("endsOn")}>
        <Input type="date" {...form.register("endsOn")} />
      </Field>
      <Field label="Note (optional)" className="col-span-full" error={form.errorOf("reason")}>
        <Input {...form.register("reason")} />
      </Field>
    </FormDialog>
  );
}

export function MyTimeOff() {
  const query = useQuery(orpc.assistants.timeOff.listMine.queryOptions());
  const [isAsking, setAsking] = useState(false);
  const [leaving, setLeaving] = useState<TimeOff | null>(null);
  const withdraw = useMutation(
    orpc.assistants.timeOff.withdraw.mutationOptions(
      toasts("Request withdrawn", () => setLeaving(null)),
    ),
  );

  return (
    <Panel>
      <PanelHeader title="Time off">
        <Button onClick={() => setAsking(true)}>Request time off</Button>
      </PanelHeader>
      <Loaded query={query} what="your time off">
        {(requests) =>
          requests.length === 0 ? (
            <PanelBody className="text-ink-muted">You have no time off planned.</PanelBody>
          ) : (
            <ul>
              {requests.map((request) => (
                <li key={request.id} className="flex items-center border-t py-2.5 pr-2 pl-4">
                  <AbsenceLine request={request} />
                  <IconButton
                    label={`Withdraw ${formatAbsence(request)}`}
                    onClick={() => setLeaving(request)}
                  >
                    <X />
                  </IconButton>
                </li>
              ))}
            </ul>
          )
        }
      </Loaded>
      {isAsking && <RequestDialog onClose={() => setAsking(false)} />}
      {leaving && (
        <ConfirmDialog
          title="Withdraw this request?"
          description={formatAbsence(leaving)}
          confirmLabel="Withdraw"
          isBusy={withdraw.isPending}
          onConfirm={() => withdraw.mutate({ id: leaving.id })}
          onClose={() => setLeaving(null)}
        />
      )}
    </Panel>
  );
}
