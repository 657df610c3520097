import { useMutation, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { toast } from "sonner";
import { api, errorMessage, type Output } from "~/platform/api/client";
import { orpc } from "~/platform/api/queries";
import { countOf } from "~/platform/text-rules";
import { Badge } from "~/ui/badge";
import { Button } from "~/ui/button";
import { ConfirmDialog } from "~/ui/dialog";
import { Field, Input } from "~/ui/field";
import { FormFooter } from "~/ui/form-footer";
import { useApiForm } from "~/ui/hooks/use-api-form";
import { LocalDateTime } from "~/ui/local-time";
import { Notice } from "~/ui/notice";
import { Panel, PanelHeader } from "~/ui/panel";
import { Loaded } from "~/ui/states";
import { UNREAD_ADVICE } from "../../feeds/model";

const whereToFind = {
  Google: "Settings > your calendar > “Secret address in iCal format”.",
  Outlook: "Settings > Calendar > Shared calendars > Publish a calendar, then copy the ICS link.",
  iCloud: "Share the calendar as a Public Calendar, and copy its link.",
};

const onError = (error: unknown) => toast.error(errorMessage(error));

function FeedRow({ feed }: { feed: Output<typeof api.booking.feeds.listMine>[number] }) {
  const [isAsking, setAsking] = useState(false);
  const remove = useMutation(orpc.booking.feeds.remove.mutationOptions({ onError }));
  return (
    <li className="grid gap-2 border-t px-4 py-2.5">
      <div className="flex items-center gap-3">
        <div className="min-w-0 flex-1 wrap-anywhere">
          <b className="mr-2">{feed.provider}</b>
          <Badge tone={(feed.problem ?? feed.unread) ? "warning" : "success"}>
            {feed.problem ? "Failing" : feed.unread ? "Partly read" : "Working"}
          </Badge>
          <small className="block">
            {countOf(feed.busyCount, "upcoming busy time")} · synced{" "}
            <LocalDateTime at={feed.readAt} />
          </small>
        </div>
        <Button aria-label={`Remove ${feed.provider}`} onClick={() => setAsking(true)}>
          Remove
        </Button>
      </div>
      {feed.problem && (
        <Notice tone="warning">
          {feed.problem} Busy times from the last successful sync still apply.
        </Notice>
      )}
      {feed.unread && (
        <Notice tone="warning">
          {feed.unread} {UNREAD_ADVICE}
        </Notice>
      )}
      {isAsking && (
        <ConfirmDialog
          title={`Remove the calendar at ${feed.provider}?`}
          description="Clients will be able to book during its busy times again."
          confirmLabel="Remove calendar"
          isBusy={remove.isPending}
          onConfirm={() => remove.mutate({ id: feed.id })}
          onClose={() => setAsking(false)}
        />
      )}
    </li>
  );
}

function AddFeedForm({ onAdded }: { onAdded: () => void }) {
  // No draft is kept: the address is a secret.
  const form = useApiForm({
    values: { address: "" },
    submit: (values) => api.booking.feeds.add(values),
    onSaved() {
      toast.success("Your calendar is connected");
      onAdded();
    },
  });
  return (
    <form noValidate onSubmit={form.onSubmit} className="grid gap-3 border-t p-4">
      <Field
        label="Private iCal address"
        hint="It syncs every five minutes. Only event times are stored, never titles."
        error={form.errorOf("address")}
      >
        <Input inputMode="url" autoComplete="off" {...form.register("address")} />
      </Field>
      <ul className="grid gap-1 text-sm text-ink-muted">
        {Object.entries(whereToFind).map(([service, steps]) => (
          <li key={service}>
            <b>{service}:</b> {steps}
          </li>
        ))}
      </ul>
      <FormFooter form={{ ...form, isDirty: false }} label="Add calendar" busyLabel="Connecting…" />
    </form>
  );
}

export function FeedsPanel() {
  const query = useQuery(orpc.booking.feeds.listMine.queryOptions());
  const refresh = useMutation(orpc.booking.feeds.refreshMine.mutationOptions({ onError }));
  const [added, setAdded] = useState(0);
  return (
    <Panel aria-label="Your own calendars">
      <PanelHeader
        title="Your own calendars"
        note="Clients cannot book when these show you as busy"
      >
        {Boolean(query.data?.length) && (
          <Button disabled={refresh.isPending} onClick={() => refresh.mutate(undefined)}>
            {refresh.isPending ? "Syncing…" : "Sync now"}
          </Button>
        )}
      </PanelHeader>
      <Loaded query={query} what="your calendars">
        {(feeds) => (
          <ul>
            {feeds.map((feed) => (
              <FeedRow key={feed.id} feed={feed} />
            ))}
          </ul>
        )}
      </Loaded>
      <AddFeedForm key={added} onAdded={() => setAdded(added + 1)} />
    </Panel>
  );
}
