import { useMutation, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { toast } from "sonner";
import { api, errorMessage, type Output } from "~/platform/api/client";
import { orpc } from "~/platform/api/queries";
import { Button } from "~/ui/button";
import { ConfirmDialog } from "~/ui/dialog";
import { Field, Input, Options, Select } from "~/ui/field";
import { FormFooter } from "~/ui/form-footer";
import { useApiForm } from "~/ui/hooks/use-api-form";
import { LocalDateTime } from "~/ui/local-time";
import { Notice } from "~/ui/notice";
import { Panel, PanelBody, PanelHeader } from "~/ui/panel";
import { Loaded } from "~/ui/states";
import type { MailSecurity } from "../../model";

type MailSettings = Output<typeof api.settings.getMailSettings>;

const securityLabels: Record<MailSecurity, string> = {
  starttls: "STARTTLS (usually port 587)",
  tls: "TLS (usually port 465)",
  none: "None (not encrypted)",
};

function DisconnectButton() {
  const [isAsking, setAsking] = useState(false);
  const disconnect = useMutation(
    orpc.settings.disconnectMail.mutationOptions({
      onSuccess: () => toast.success("Email server disconnected"),
      onError: (error) => toast.error(errorMessage(error)),
    }),
  );
  return (
    <>
      <Button onClick={() => setAsking(true)}>Disconnect</Button>
      {isAsking && (
        <ConfirmDialog
          title="Disconnect the email server?"
          description="The saved password is deleted, and new emails wait in the outbox until you connect a server again."
          confirmLabel="Disconnect"
          isBusy={disconnect.isPending}
          onConfirm={() => disconnect.mutate(undefined)}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}

function MailServerForm({ saved, sender }: MailSettings) {
  const form = useApiForm({
    draft: "mail-server",
    values: {
      host: saved?.host ?? "",
      port: String(saved?.port ?? 587),
      security: saved?.security ?? "starttls",
      username: saved?.username ?? "",
      password: "",
      fromAddress: saved?.fromAddress ?? sender,
    },
    submit: (values) => api.settings.connectMail({ ...values, port: Number(values.port) }),
    onSaved: () => toast.success("Connected. A test email is on its way to you."),
  });

  return (
    <form noValidate className="grid grid-cols-3 gap-4 px-4 pb-4" onSubmit={form.onSubmit}>
      <p className="col-span-full text-ink-muted">
        Your email provider lists these settings under “SMTP”. We send you a test email first, and
        save them only if it goes through.
      </p>
      <Field label="Server" error={form.errorOf("host")} className="col-span-2">
        <Input required placeholder="smtp.example.com" {...form.register("host")} />
      </Field>
      <Field label="Port" error={form.errorOf("port")}>
        <Input required inputMode="numeric" {...form.register("port")} />
      </Field>
      <Field label="Security" error={form.errorOf("security")} className="col-span-full">
        <Select {...form.register("security")}>
          <Options labels={securityLabels} />
        </Select>
      </Field>
      <Field label="Username" error={form.errorOf("username")} className="col-span-full">
        <Input autoComplete="off" {...form.register("username")} />
      </Field>
      <Field
        label="Password"
        hint={
          saved?.hasPassword ? "Leave it blank to keep the saved one." : "It is stored encrypted."
        }
        error={form.errorOf("password")}
        className="col-span-full"
      >
        <Input type="password" autoComplete="new-password" {...form.register("password")} />
      </Field>
      <Field label="Send from" error={form.errorOf("fromAddress")} className="col-span-full">
        <Input type="email" required {...form.register("fromAddress")} />
      </Field>
      <FormFooter form={form} label="Test and save" busyLabel="Testing…">
        {saved && <DisconnectButton />}
      </FormFooter>
    </form>
  );
}

function ServerFromEnvironment({ environmentHost, sender }: MailSettings) {
  const test = useMutation(orpc.settings.sendTestMail.mutationOptions());
  return (
    <PanelBody className="grid gap-3">
      <p className="wrap-anywhere">
        Email is sent through <b>{environmentHost}</b>, from <b>{sender}</b>. This is set with
        SMTP_URL on the server, so it cannot be changed here.
      </p>
      {test.isSuccess && <Notice tone="success">A test email is on its way to you.</Notice>}
      {test.isError && <Notice tone="danger">{errorMessage(test.error)}</Notice>}
      <Button disabled={test.isPending} onClick={() => test.mutate(undefined)}>
        {test.isPending ? "Testing…" : "Send me a test"}
      </Button>
    </PanelBody>
  );
}

function HoldNotice({ reason, retryAt }: NonNullable<MailSettings["hold"]>) {
  return (
    <div className="px-4 pb-4 wrap-anywhere">
      <Notice tone="danger">
        {reason} Waiting email is sent as soon as the server accepts it. The next try is at about{" "}
        <LocalDateTime at={retryAt} />, or right after a test that works.
      </Notice>
    </div>
  );
}

export function MailServerPanel() {
  const query = useQuery(orpc.settings.getMailSettings.queryOptions());
  return (
    <Panel>
      <PanelHeader title="Email server" />
      <Loaded query={query} what="the email settings">
        {(settings) => (
          <>
            {settings.hold && <HoldNotice {...settings.hold} />}
            {settings.environmentHost ? (
              <ServerFromEnvironment {...settings} />
            ) : (
              <MailServerForm {...settings} />
            )}
          </>
        )}
      </Loaded>
    </Panel>
  );
}
