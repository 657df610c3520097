import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { toast } from "sonner";
import { api, type Output } from "~/platform/api/client";
import { orpc } from "~/platform/api/queries";
import { addMs, DAY_MS } from "~/platform/time/durations";
import { Dialog } from "~/ui/dialog";
import { Field, Options, Select } from "~/ui/field";
import { FormFooter } from "~/ui/form-footer";
import { useApiForm } from "~/ui/hooks/use-api-form";
import { Loaded } from "~/ui/states";
import { BOOKING_LINK_DAYS, CALL_MINUTES, type CallKind, callKindLabels } from "../../model";
import { ClientPicker } from "./client-picker";
import { SentLink, type SentLinkProps } from "./sent-link";
import { type LocalStart, TimeFields, toInstant, toLocalStart } from "./time-fields";

type ScheduleDialogProps = {
  /** Whatever is given of these four is filled in. */
  kind?: CallKind;
  clientId?: string;
  hostId?: string | null;
  start?: LocalStart;
  onClose: () => void;
};

type Hosts = Output<typeof api.booking.calls.listHosts>;

const ways = { time: "I pick the time", link: "Mail her a link to pick" };

const withAssistant: Partial<Record<CallKind, string>> = {
  interview: "The candidate is not invited. Send her the time and the link yourself.",
  onboarding: "Her assistant is not invited. Send her the time and the link yourself.",
};

type ScheduleValues = Record<"clientId" | "hostId" | "start", string> & {
  kind: CallKind;
  way: keyof typeof ways;
};

function ScheduleForm({ hosts, onClose, ...given }: ScheduleDialogProps & { hosts: Hosts }) {
  const [when, setWhen] = useState(
    () => given.start ?? { ...toLocalStart(addMs(new Date(), DAY_MS)), time: "" },
  );
  const [sent, setSent] = useState<SentLinkProps | null>(null);
  const host =
    hosts.find(({ id }) => id === given.hostId) ?? hosts.find(({ isMe }) => isMe) ?? hosts[0];
  const form = useApiForm<ScheduleValues, SentLinkProps | null>({
    values: {
      clientId: given.clientId ?? "",
      hostId: host?.id ?? "",
      kind: given.kind ?? "assessment",
      way: "time",
      start: "",
    },
    async submit({ way, ...request }) {
      if (way === "link") return api.booking.links.send(request);
      await api.booking.calls.schedule({ ...request, start: toInstant(when)?.toISOString() ?? "" });
      return null;
    },
    onSaved(link) {
      setSent(link);
      if (link) return;
      toast.success("Call scheduled");
      onClose();
    },
  });
  const { clientId, hostId, kind, way } = form.watch();
  const { data: client } = useQuery(
    orpc.clients.get.queryOptions({ input: { id: clientId }, enabled: clientId !== "" }),
  );
  const startError = form.errorOf("start");

  if (sent) return <SentLink {...sent} />;
  return (
    <form noValidate onSubmit={form.onSubmit} className="grid grid-cols-1 gap-4">
      {!given.clientId && (
        <ClientPicker
          error={form.errorOf("clientId")}
          onChange={(id) => form.setValue("clientId", id, { shouldDirty: true })}
        />
      )}
      <div className="grid gap-4 sm:grid-cols-2">
        <Field label="Kind of call" hint={withAssistant[kind]}>
          <Select {...form.register("kind")}>
            <Options labels={callKindLabels} />
          </Select>
        </Field>
        <Field label="Host" error={form.errorOf("hostId")}>
          <Select {...form.register("hostId")}>
            <Options labels={Object.fromEntries(hosts.map(({ id, name }) => [id, name]))} />
          </Select>
        </Field>
      </div>
      <div role="radiogroup" aria-label="Who picks the time" className="flex flex-wrap gap-x-6">
        {Object.entries(ways).map(([value, label]) => (
          <label key={value} className="flex min-h-control items-center gap-2 font-medium">
            <input
              type="radio"
              value={value}
              className="size-4 accent-ink"
              {...form.register("way")}
            />
            {label}
          </label>
        ))}
      </div>
      {way === "time" ? (
        <TimeFields
          hostId={hostId}
          guestTimeZone={client?.timeZone ?? undefined}
          value={when}
          error={startError && (toInstant(when) ? startError : "Choose a date and a time")}
          onChange={setWhen}
        />
      ) : (
        <p className="text-ink-muted">
          She sees the host’s free times in her own zone. The link books one call, and works for{" "}
          {BOOKING_LINK_DAYS} days.
        </p>
      )}
      <FormFooter
        form={{ ...form, isDirty: false }}
        label={way === "time" ? "Schedule and invite" : "Send the link"}
        busyLabel="Sending…"
      />
    </form>
  );
}

export function ScheduleDialog(props: ScheduleDialogProps) {
  const query = useQuery(orpc.booking.calls.listHosts.queryOptions());
  return (
    <Dialog
      title="Schedule a call"
      description={`${CALL_MINUTES} minutes. She and the host each get a calendar invitation.`}
      onClose={props.onClose}
    >
      <Loaded query={query} what="the hosts">
        {(hosts) => <ScheduleForm {...props} hosts={hosts} />}
      </Loaded>
    </Dialog>
  );
}
