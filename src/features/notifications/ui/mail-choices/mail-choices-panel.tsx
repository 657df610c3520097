import { useQuery } from "@tanstack/react-query";
import type { ComponentProps } from "react";
import { toast } from "sonner";
import { useMe } from "~/features/accounts/ui/session/session";
import { api, type Output } from "~/platform/api/client";
import { orpc } from "~/platform/api/queries";
import type { Role } from "~/platform/context.server";
import { may, type Permission } from "~/platform/permissions";
import { FormFooter } from "~/ui/form-footer";
import { useApiForm } from "~/ui/hooks/use-api-form";
import { Notice } from "~/ui/notice";
import { Panel, PanelBody, PanelHeader } from "~/ui/panel";
import { Loaded } from "~/ui/states";
import { mailChoicesFormValues } from "../../form-values";
import type { NotificationKind } from "../../model";

const offers: Record<Role, [kind: NotificationKind, label: string, examples: string][]> = {
  admin: [
    ["enquiries", "Inquiries and calls", "New bookings and messages, and rescheduled calls"],
    ["clients", "Clients", "Shortlists, agreements, ratings, replacements and follow-ups"],
    ["work", "Assistants", "Applications, training, timesheets and time off"],
    ["money", "Money", "Orders, payments, disputes and overdue invoices"],
    ["other", "Everything else", "Notifications in none of these categories"],
  ],
  va: [
    ["clients", "Your clients", "New clients and changes to your placements"],
    ["work", "Your work", "Training, timesheets, time off and cover"],
    ["money", "Your pay", "When you have been paid"],
    ["other", "Everything else", "Notifications in none of these categories"],
  ],
};

/** An admin is offered only the kinds that can reach that admin. */
const needs: Record<NotificationKind, Permission> = {
  enquiries: "clients",
  clients: "clients",
  work: "assistants",
  money: "billing",
  other: "office",
};

function Choice({
  label,
  examples,
  ...input
}: ComponentProps<"input"> & { label: string; examples: string }) {
  return (
    <label className="flex cursor-pointer items-center gap-3 border-t px-4 py-2 hover:bg-paper">
      <input type="checkbox" className="size-4 flex-none accent-ink" {...input} />
      <span>
        <b>{label}</b> <small className="block">{examples}</small>
      </span>
    </label>
  );
}

function ChoicesForm({ canMail, ...saved }: Output<typeof api.notifications.getMailChoices>) {
  const me = useMe();
  const form = useApiForm({
    values: mailChoicesFormValues(saved),
    edit: (edit) => api.notifications.saveMailChoices(edit),
    onSaved: () => toast.success("Updated successfully"),
  });
  return (
    <form noValidate onSubmit={form.onSubmit}>
      {may(me, "office") && (
        <Choice
          label="Morning digest"
          examples="One email each morning, listing what needs your attention"
          {...form.register("wantsDigest")}
        />
      )}
      {offers[me.role]
        .filter(([kind]) => may(me, "ownWork", needs[kind]))
        .map(([kind, label, examples]) => (
          <Choice
            key={kind}
            label={label}
            examples={examples}
            value={kind}
            {...form.register("kinds")}
          />
        ))}
      <div className="grid gap-3 border-t p-4">
        {!canMail && (
          <Notice tone="warning">No email server is connected yet, so no email can be sent.</Notice>
        )}
        <FormFooter form={form} label="Save choices" />
      </div>
    </form>
  );
}

export function MailChoicesPanel() {
  const query = useQuery(orpc.notifications.getMailChoices.queryOptions());
  return (
    <Panel>
      <PanelHeader title="Email notifications" />
      <PanelBody className="text-ink-muted">
        The bell shows every notification. Choose which ones are also emailed to you.
      </PanelBody>
      <Loaded query={query} what="your choices">
        {(choices) => <ChoicesForm {...choices} />}
      </Loaded>
    </Panel>
  );
}
