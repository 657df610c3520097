import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { toast } from "sonner";
import { api } from "~/platform/api/client";
import { orpc } from "~/platform/api/queries";
import { Field, Select } from "~/ui/field";
import { FormDialog } from "~/ui/form-dialog";
import { useApiForm } from "~/ui/hooks/use-api-form";
import { useNow } from "~/ui/hooks/use-now";
import { Notice } from "~/ui/notice";
import { Loaded } from "~/ui/states";
import { callNoun } from "../../model";
import type { CallDetails } from "./call-facts";
import { TimeFields, toInstant, toLocalStart } from "./time-fields";

export function HostDialog({ call, onClose }: { call: CallDetails; onClose: () => void }) {
  const { id, guestName } = call;
  const query = useQuery(
    orpc.booking.calls.listNewHosts.queryOptions({ input: { id }, staleTime: 0 }),
  );
  const choices = query.data ?? [];
  const choiceOf = (userId: string) => choices.find((choice) => choice.userId === userId);
  const isOver = call.endsAt <= useNow();
  const [when, setWhen] = useState(() => ({ ...toLocalStart(call.startsAt), time: "" }));
  const form = useApiForm({
    values: { userId: "", start: "" },
    submit({ userId }) {
      const start = choiceOf(userId)?.isBusy ? (toInstant(when)?.toISOString() ?? "") : undefined;
      return api.booking.calls.changeHost({ id, userId, start });
    },
    onSaved({ hostName }) {
      toast.success(`${hostName} now hosts this call`);
      onClose();
    },
  });
  const chosen = choiceOf(form.watch("userId"));
  const startError = form.errorOf("start");
  const isMailed = !isOver || chosen?.isBusy;

  return (
    <FormDialog
      title={`Change the host of the ${callNoun(call.kind)} with ${guestName}`}
      description={`Currently ${call.hostName}. ${
        isMailed
          ? `${guestName} and the new host get an updated invitation.`
          : "The call’s time has passed, so no email is sent."
      }`}
      onClose={onClose}
      form={form}
      canSubmit={choices.length > 0}
      label={isMailed ? "Change host and notify" : "Change host"}
    >
      <Loaded query={query} what="the admins">
        {() =>
          choices.length === 0 ? (
            <Notice tone="info">
              No one else can take calls. A host is an admin with full or operations access who has
              accepted their invitation.
            </Notice>
          ) : (
            <Field
              label="New host"
              error={form.errorOf("userId")}
              hint={
                chosen?.hasMeetingLink === false &&
                isMailed &&
                `${chosen.name} has no meeting link, so ${guestName} is told that you’ll let them know how to join.`
              }
            >
              <Select {...form.register("userId")}>
                <option value="">Choose an admin</option>
                {choices.map(({ userId, name, isBusy }) => (
                  <option key={userId} value={userId}>
                    {isBusy ? `${name} (has another call then)` : name}
                  </option>
                ))}
              </Select>
            </Field>
          )
        }
      </Loaded>
      {chosen?.isBusy && chosen.hostId && (
        <>
          <Notice tone="warning">
            {chosen.name} has another call at that time. Choose a new time for this one.
          </Notice>
          <TimeFields
            hostId={chosen.hostId}
            kind={call.kind}
            guestTimeZone={call.guestTimeZone}
            value={when}
            error={startError && (toInstant(when) ? startError : "Choose a date and a time")}
            onChange={setWhen}
          />
        </>
      )}
    </FormDialog>
  );
}
