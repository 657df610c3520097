import { useMutation, useQuery } from "@tanstack/react-query";
import clsx from "clsx";
import { useState } from "react";
import { toast } from "sonner";
import { useMe } from "~/features/accounts/ui/session/session";
import { api, errorMessage, type Output } from "~/platform/api/client";
import { orpc } from "~/platform/api/queries";
import { addMs, DAY_MS } from "~/platform/time/durations";
import { dateIn } from "~/platform/time/format";
import { viewerZone } from "~/platform/time/zones";
import { Field, Input, Options, Select } from "~/ui/field";
import { FormDialog } from "~/ui/form-dialog";
import { useApiForm } from "~/ui/hooks/use-api-form";
import { useNow } from "~/ui/hooks/use-now";
import { LocalDate } from "~/ui/local-time";
import { Panel, PanelBody, PanelHeader } from "~/ui/panel";
import { Loaded } from "~/ui/states";
import { DueDate } from "./due-date";
import { draftName } from "./drafts";
import { EntryMenu, useEditedEntry } from "./entry-menu";

const DONE_SHOWN = 2;

type FollowUp = Output<typeof api.clients.followUps.list>[number];
type FollowUpDialogProps = { clientId: string; followUp?: FollowUp; onClose: () => void };

function FollowUpDialog({ clientId, followUp, onClose }: FollowUpDialogProps) {
  const me = useMe();
  const tomorrow = dateIn(addMs(useNow(), DAY_MS), viewerZone());
  const owners = useQuery(orpc.clients.followUps.listOwners.queryOptions());
  const form = useApiForm({
    values: {
      title: followUp?.title ?? "",
      dueOn: followUp?.dueOn ?? tomorrow,
      ownerId: followUp ? (followUp.ownerId ?? "") : me.userId,
    },
    draft: draftName(clientId, "follow-up") + (followUp?.id ?? ""),
    edit: followUp && ((edit) => api.clients.followUps.change({ ...edit, id: followUp.id })),
    submit: async (values) => {
      await api.clients.followUps.add({ ...values, clientId });
    },
    onSaved: onClose,
  });

  return (
    <FormDialog
      title={followUp ? "Edit follow-up" : "Add a follow-up"}
      form={form}
      label="Save"
      columns={2}
      onClose={onClose}
    >
      <Field label="What to do" error={form.errorOf("title")} className="col-span-full">
        <Input autoComplete="off" {...form.register("title")} />
      </Field>
      <Field label="Due" error={form.errorOf("dueOn")}>
        <Input type="date" max="2999-12-31" {...form.register("dueOn")} />
      </Field>
      <Loaded query={owners} what="the admins">
        {(admins) => (
          <Field label="Owner" error={form.errorOf("ownerId")}>
            <Select {...form.register("ownerId")}>
              <Options labels={Object.fromEntries(admins.map(({ id, name }) => [id, name]))} />
            </Select>
          </Field>
        )}
      </Loaded>
    </FormDialog>
  );
}

function FollowUpRow({ followUp, onEdit }: { followUp: FollowUp; onEdit: () => void }) {
  const { id, title, dueOn, doneAt, ownerName } = followUp;
  // A mutation reports that it is pending a moment late, and the checkbox must respond at once.
  const [checked, setChecked] = useState<boolean | null>(null);
  const setDone = useMutation(
    orpc.clients.followUps.setDone.mutationOptions({
      scope: { id },
      onError: (error) => toast.error(errorMessage(error, "Failed to update")),
    }),
  );
  const isDone = checked ?? doneAt !== null;

  return (
    <li className="flex items-start gap-1">
      <label className="flex min-w-0 flex-1 gap-2.5">
        <input
          type="checkbox"
          className="mt-0.5 size-4 flex-none accent-ink"
          checked={isDone}
          onChange={({ target }) => {
            setChecked(target.checked);
            setDone.mutate({ id, isDone: target.checked }, { onSettled: () => setChecked(null) });
          }}
        />
        <span className="min-w-0 wrap-anywhere *:block">
          <span className={clsx(isDone && "text-ink-muted line-through")}>{title}</span>
          <small>
            {doneAt ? (
              <>
                Done <LocalDate at={doneAt} />
              </>
            ) : (
              <DueDate on={dueOn} />
            )}
            {` · ${ownerName ?? "No owner"}`}
          </small>
        </span>
      </label>
      <EntryMenu
        kind="follow-up"
        text={title}
        onEdit={onEdit}
        onDelete={() => api.clients.followUps.delete({ id })}
      />
    </li>
  );
}

export function FollowUps({ clientId }: { clientId: string }) {
  const query = useQuery(orpc.clients.followUps.list.queryOptions({ input: { clientId } }));
  const [isAdding, setAdding] = useState(false);
  const [edited, edit] = useEditedEntry(query.data);
  const openCount = query.data?.filter((followUp) => !followUp.doneAt).length ?? 0;

  return (
    <Panel aria-label="Follow-ups">
      <PanelHeader title="Follow-ups">
        <button type="button" className="link py-1" onClick={() => setAdding(true)}>
          Add follow-up
        </button>
      </PanelHeader>
      <Loaded query={query} what="this client’s follow-ups">
        {(followUps) => (
          <PanelBody className="grid gap-3">
            {openCount === 0 && <p className="text-ink-muted">No next step is planned.</p>}
            <ul className="grid gap-3 empty:hidden">
              {followUps.slice(0, openCount + DONE_SHOWN).map((followUp) => (
                <FollowUpRow key={followUp.id} followUp={followUp} onEdit={() => edit(followUp)} />
              ))}
            </ul>
          </PanelBody>
        )}
      </Loaded>
      {edited && (
        <FollowUpDialog clientId={clientId} followUp={edited} onClose={() => edit(null)} />
      )}
      {isAdding && <FollowUpDialog clientId={clientId} onClose={() => setAdding(false)} />}
    </Panel>
  );
}
