import { useNavigate } from "react-router";
import { toast } from "sonner";
import { api } from "~/platform/api/client";
import { dateIn } from "~/platform/time/format";
import { viewerZone } from "~/platform/time/zones";
import { Field, Input, Options, Select, Textarea } from "~/ui/field";
import { FormDialog } from "~/ui/form-dialog";
import { useApiForm } from "~/ui/hooks/use-api-form";
import { TimeZoneOptions } from "~/ui/time-zone-options";
import { clientName, clientPath, detailLabels, priorityLabels, stageLabels } from "../../model";
import type { Client } from "./loaded-client";
import { draftName } from "./drafts";

function valuesOf(client?: Client) {
  return {
    firstName: client?.firstName ?? "",
    lastName: client?.lastName ?? "",
    email: client?.email ?? "",
    otherEmails: client?.otherEmails.join("\n") ?? "",
    phone: client?.phoneDisplay ?? "",
    businessName: client?.businessName ?? "",
    websiteUrl: client?.websiteUrl ?? "",
    monthlyRevenue: client?.monthlyRevenue ?? "",
    hoursNeeded: client?.hoursNeeded ?? "",
    primaryChallenges: client?.primaryChallenges.join("\n") ?? "",
    timeZone: client?.timeZone ?? "",
    source: client?.source ?? "",
    createdAt: dateIn(client?.createdAt ?? new Date(), viewerZone()),
    stage: client?.stage ?? "lead",
    priority: client?.priority ?? "medium",
  };
}
type Values = ReturnType<typeof valuesOf>;

function noonOn(day: string): string {
  const noon = new Date(`${day}T12:00`);
  return Number.isNaN(noon.getTime()) ? day : noon.toISOString();
}

/** Only edited fields are sent, so a colleague's change to another field is kept. */
function changesIn(values: Values, saved: Values) {
  const edited = Object.entries(values).filter(
    ([name, value]) => value !== saved[name as keyof Values],
  );
  const { otherEmails, primaryChallenges, createdAt, ...plain }: Partial<Values> =
    Object.fromEntries(edited);
  return {
    ...plain,
    otherEmails: otherEmails?.split(/[\s,;]+/).filter(Boolean),
    primaryChallenges: primaryChallenges?.split("\n").filter(Boolean),
    createdAt: createdAt ? noonOn(createdAt) : undefined,
  };
}

type ClientDialogProps = { client?: Client; onClose: () => void };

/** Edits a client's details, or without a `client` adds one. */
export function ClientDialog({ client, onClose }: ClientDialogProps) {
  const navigate = useNavigate();
  const saved = valuesOf(client);
  const form = useApiForm({
    values: saved,
    draft: draftName(client?.id ?? "new", "details"),
    submit: (values) =>
      client
        ? api.clients.update({ ...changesIn(values, saved), id: client.id })
        : api.clients.add({ ...changesIn(values, saved), firstName: values.firstName }),
    onSaved: (result) => {
      toast.success(client ? "Updated successfully" : `Added ${clientName(result)}`);
      if (client) onClose();
      else void navigate(clientPath(result.id), { replace: true });
    },
  });

  const text = (name: keyof typeof detailLabels, props?: Parameters<typeof Input>[0]) => (
    <Field label={detailLabels[name]} error={form.errorOf(name)}>
      <Input autoComplete="off" {...props} {...form.register(name)} />
    </Field>
  );
  // The server names the line of a list that is wrong, and the form has one field for them all.
  const lines = (name: "otherEmails" | "primaryChallenges", label: string) => {
    const ofLines: unknown = form.formState.errors[name];
    const [first] = Array.isArray(ofLines) ? (ofLines as { message: string }[]).flat() : [];
    return (
      <Field label={label} hint="One per line" error={form.errorOf(name) ?? first?.message}>
        <Textarea rows={3} {...form.register(name)} />
      </Field>
    );
  };

  return (
    <FormDialog
      wide
      title={client ? `Edit ${clientName(client)}` : "Add a client"}
      form={form}
      label={client ? "Save changes" : "Add client"}
      columns={2}
      onClose={onClose}
    >
      {text("firstName")}
      {text("lastName")}
      {text("email", { type: "email" })}
      {text("phone", { type: "tel" })}
      {text("businessName")}
      {text("websiteUrl", { inputMode: "url" })}
      {client ? (
        <>
          {text("monthlyRevenue", { placeholder: "Such as $10K to $25K" })}
          {text("hoursNeeded", { placeholder: "Such as 40 a month" })}
          {lines("primaryChallenges", detailLabels.primaryChallenges)}
          {lines("otherEmails", "Other email addresses")}
          <Field label={detailLabels.timeZone} error={form.errorOf("timeZone")}>
            <Select {...form.register("timeZone")}>
              <option value="">Unknown</option>
              <TimeZoneOptions current={client.timeZone ?? "UTC"} />
            </Select>
          </Field>
        </>
      ) : (
        <>
          <Field label="Stage">
            <Select {...form.register("stage")}>
              <Options labels={stageLabels} />
            </Select>
          </Field>
          <Field label="Priority">
            <Select {...form.register("priority")}>
              <Options labels={priorityLabels} />
            </Select>
          </Field>
        </>
      )}
      {text("source", { placeholder: "Such as referral" })}
      {text("createdAt", { type: "date", min: "1970-01-02", max: "2999-12-31" })}
    </FormDialog>
  );
}
