import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { orpc } from "~/platform/api/queries";
import { Button } from "~/ui/button";
import { ConfirmDialog } from "~/ui/dialog";
import { LocalDateTime } from "~/ui/local-time";
import { Notice } from "~/ui/notice";
import { Panel, PanelBody, PanelHeader } from "~/ui/panel";
import { toasts } from "~/ui/toasts";
import { COPIES_ALWAYS_KEPT, COPY_DAYS, serviceUrlOf } from "../../model";
import { StorageDialog } from "./storage-dialog";
import type { Backups } from "./use-backups";

function DisconnectDialog({ onClose }: { onClose: () => void }) {
  const disconnect = useMutation(
    orpc.backups.disconnectStorage.mutationOptions(toasts("Storage disconnected", onClose)),
  );
  return (
    <ConfirmDialog
      title="Disconnect the storage?"
      description="Nightly copies stop, and the saved access key is deleted. The copies that are already in the bucket stay until you delete them."
      confirmLabel="Disconnect"
      isBusy={disconnect.isPending}
      onConfirm={() => disconnect.mutate(undefined)}
      onClose={onClose}
    />
  );
}

function StorageState({ storage }: { storage: NonNullable<Backups["storage"]> }) {
  const { details, problem, isPaused, isCopying, lastCopiedAt, isFromEnvironment } = storage;
  return (
    <>
      {problem && <Notice tone="danger">{problem}</Notice>}
      {isPaused && (
        <Notice tone="warning">Copies are paused until you resume email and billing.</Notice>
      )}
      <p className="max-w-prose wrap-anywhere text-ink-soft">
        Copies go to the bucket <b>{details.bucket}</b> at{" "}
        {serviceUrlOf(details).replace(/^https?:\/\//, "")}.
        {isFromEnvironment &&
          " This is set with BACKUP_S3_ENDPOINT on the server, so it cannot be changed here."}
      </p>
      <p role="status" className="font-semibold">
        {lastCopiedAt ? (
          <>
            Last copied <LocalDateTime at={lastCopiedAt} />.
          </>
        ) : (
          "No copy has been made yet."
        )}
        {isCopying && " Copying now…"}
      </p>
    </>
  );
}

export function StoragePanel({ storage, hasKey }: Pick<Backups, "storage"> & { hasKey: boolean }) {
  const [dialog, setDialog] = useState<"connect" | "disconnect">();
  const close = () => setDialog(undefined);
  return (
    <Panel>
      <PanelHeader title="Nightly copy to storage" />
      <PanelBody className="grid gap-3">
        {storage ? (
          <StorageState storage={storage} />
        ) : (
          <p className="max-w-prose text-ink-soft">
            Connect S3-compatible storage, such as Amazon S3, Backblaze B2 or Cloudflare R2, so that
            your backups survive if the server is lost.
          </p>
        )}
        {!storage?.isFromEnvironment && (
          <div className="flex flex-wrap gap-2">
            <Button
              variant={hasKey && !storage ? "primary" : undefined}
              onClick={() => setDialog("connect")}
            >
              {storage ? "Change" : "Connect storage"}
            </Button>
            {storage && <Button onClick={() => setDialog("disconnect")}>Disconnect</Button>}
          </div>
        )}
      </PanelBody>
      <small className="block border-t px-4 py-3">
        Each copy is kept for {COPY_DAYS} days, and the newest {COPIES_ALWAYS_KEPT} are always kept.
        Nothing else in the bucket is touched.
      </small>
      {dialog === "connect" && <StorageDialog saved={storage?.details} onClose={close} />}
      {dialog === "disconnect" && <DisconnectDialog onClose={close} />}
    </Panel>
  );
}
