import { useMutation } from "@tanstack/react-query";
import { Download, KeyRound } from "lucide-react";
import { toast } from "sonner";
import { api, errorMessage, type Output } from "~/platform/api/client";
import { Button, buttonClass } from "~/ui/button";
import { CopyButton } from "~/ui/copy-field";
import { Checkbox, FieldError } from "~/ui/field";
import { FormDialog } from "~/ui/form-dialog";
import { useApiForm } from "~/ui/hooks/use-api-form";
import { LocalDateTime } from "~/ui/local-time";
import { Notice } from "~/ui/notice";
import { Panel, PanelBody, PanelHeader } from "~/ui/panel";
import { toasts } from "~/ui/toasts";
import { keyFileOf } from "../../key/key-file";
import { keyIdOf } from "../../model";
import type { Backups } from "./use-backups";

type NewKey = Output<typeof api.backups.makeKey>;

function NewKeyDialog({ newKey, onClose }: { newKey: NewKey; onClose: () => void }) {
  const { secretKey, recipient, replaces } = newKey;
  const file = keyFileOf(newKey);
  const form = useApiForm({
    values: { isStored: false },
    submit: ({ isStored }) => api.backups.confirmKey({ recipient, replaces, isStored }),
    onSaved: toasts("Recovery key confirmed", onClose).onSuccess,
  });
  const error = form.errorOf("isStored");
  return (
    <FormDialog
      title={`Store recovery key ${keyIdOf(recipient)}`}
      description="It is shown only now, and nobody can recover it. Keep it in a password manager or on paper, apart from the server and your backups. It takes effect when you choose Use this key."
      onClose={onClose}
      form={form}
      label="Use this key"
    >
      {replaces && (
        <Notice tone="warning">
          This key opens only the backups that are copied or downloaded from now on. Earlier ones
          still need key {keyIdOf(replaces)}, so keep that too.
        </Notice>
      )}
      <code className="rounded-md border bg-paper p-3 text-md break-all select-all">
        {secretKey}
      </code>
      <div className="flex flex-wrap gap-2 *:grow md:*:h-control">
        <CopyButton value={secretKey} />
        <a
          href={`data:text/plain,${encodeURIComponent(file.text)}`}
          download={file.name}
          className={buttonClass()}
        >
          <Download /> Download
        </a>
      </div>
      <div>
        <Checkbox label="I have stored this key somewhere safe" {...form.register("isStored")} />
        {error && <FieldError>{error}</FieldError>}
      </div>
    </FormDialog>
  );
}

export function RecoveryKeyPanel({ recoveryKey }: { recoveryKey: Backups["key"] }) {
  // It is not a query, which would be fetched again and change the key while it is being stored.
  const making = useMutation({
    mutationFn: () => api.backups.makeKey(),
    onError: (error) => toast.error(errorMessage(error)),
    gcTime: 0,
  });
  return (
    <Panel>
      <PanelHeader title="Recovery key" />
      <PanelBody className="grid gap-3">
        <p className="max-w-prose text-ink-soft">
          Every backup that leaves the server is encrypted, and only your recovery key opens it.
          Alongside does not keep the key.{" "}
          {recoveryKey
            ? "If you lose it, or someone else may have it, replace it."
            : "Create one before you download a backup or connect storage."}
        </p>
        <div className="flex flex-wrap items-center gap-x-3 gap-y-2">
          <Button
            variant={recoveryKey ? undefined : "primary"}
            onClick={() => making.isPending || making.mutate()}
          >
            <KeyRound /> {recoveryKey ? "Replace the key" : "Create a recovery key"}
          </Button>
          {recoveryKey && (
            <small>
              Key <b>{keyIdOf(recoveryKey.recipient)}</b>, in use since{" "}
              <LocalDateTime at={recoveryKey.confirmedAt} />
            </small>
          )}
        </div>
      </PanelBody>
      {making.data && <NewKeyDialog newKey={making.data} onClose={making.reset} />}
    </Panel>
  );
}
