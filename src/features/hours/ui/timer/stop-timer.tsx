import { useMutation } from "@tanstack/react-query";
import { type ComponentProps, useState } from "react";
import { api } from "~/platform/api/client";
import { orpc } from "~/platform/api/queries";
import { formatZonedDateTime } from "~/platform/time/format";
import { Button } from "~/ui/button";
import { Field, Input } from "~/ui/field";
import { FormDialog } from "~/ui/form-dialog";
import { useApiForm } from "~/ui/hooks/use-api-form";
import { announceLogged, type RunningTimer, useElapsed, withProblemToast } from "./use-timer";

type TimerProps = { running: RunningTimer; timeZone: string };

function ForgottenDialog({ running, timeZone, onClose }: TimerProps & { onClose: () => void }) {
  const form = useApiForm({
    values: { duration: "" },
    // Left blank, the server would take it for "all of it".
    submit: ({ duration }) => api.hours.timer.stop({ duration: duration.trim() || "?" }),
    onSaved: announceLogged,
  });
  return (
    <FormDialog
      title="Did your timer keep running?"
      description={`You started it for ${running.workName} on ${formatZonedDateTime(running.startedAt, timeZone)}. Only the time that you enter here is logged.`}
      label="Log this time"
      form={form}
      onClose={onClose}
    >
      <Field
        label="How long did you work?"
        hint="For example, 1:30, 1.5 or 90m. Enter 0 to log nothing."
        error={form.errorOf("duration")}
      >
        <Input maxLength={20} autoComplete="off" {...form.register("duration")} />
      </Field>
    </FormDialog>
  );
}

/** Logs the running timer in one click, unless it looks forgotten. */
export function StopTimer({
  running,
  timeZone,
  ...button
}: TimerProps & ComponentProps<typeof Button>) {
  const { isForgotten } = useElapsed(running);
  const [isAsking, setAsking] = useState(false);
  const stop = useMutation(
    orpc.hours.timer.stop.mutationOptions({ ...withProblemToast, onSuccess: announceLogged }),
  );
  return (
    <>
      <Button
        {...button}
        disabled={stop.isPending}
        onClick={() => (isForgotten ? setAsking(true) : stop.mutate({}))}
      />
      {isAsking && <ForgottenDialog {...{ running, timeZone }} onClose={() => setAsking(false)} />}
    </>
  );
}
