import { Download } from "lucide-react";
import { formatDateTime } from "~/platform/time/format";
import { viewerZone } from "~/platform/time/zones";
import { Badge } from "~/ui/badge";
import { buttonClass } from "~/ui/button";
import { DownloadLink } from "~/ui/download-link";
import { LocalDateTime, viewerZoneName } from "~/ui/local-time";
import { Notice } from "~/ui/notice";
import { Columns, Panel, PanelBody, PanelHeader } from "~/ui/panel";
import { EmptyState, Loaded } from "~/ui/states";
import { BACKUPS_KEPT, downloadPath, FRESH_BACKUP, type KeptKind } from "../../model";
import { RecoveryKeyPanel } from "./recovery-key-panel";
import { StoragePanel } from "./storage-panel";
import { type Backups, useBackups } from "./use-backups";

const kindLabels: Record<KeptKind, string> = {
  nightly: "Nightly",
  "before-upgrade": "Before an upgrade",
  "before-restore": "Before a restore",
};

function formatSize(bytes: number) {
  return bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
}

function OwnCopyPanel({ backups: { key, lastDownloadedAt } }: { backups: Backups }) {
  return (
    <Panel>
      <PanelHeader title="Keep your own copy" />
      <PanelBody className="grid gap-3">
        <p className="max-w-prose text-ink-soft">
          One encrypted file holds everything: clients, calls, hours, invoices, your website and
          every upload. {!key && "You can download it once you have a recovery key."}
        </p>
        {key && (
          <div className="flex flex-wrap items-center gap-x-3 gap-y-2">
            <DownloadLink href={downloadPath(FRESH_BACKUP)} className={buttonClass()}>
              <Download /> Download a backup
            </DownloadLink>
            {lastDownloadedAt ? (
              <small>
                Last downloaded <LocalDateTime at={lastDownloadedAt} />
              </small>
            ) : (
              <small>No backup has been downloaded yet.</small>
            )}
          </div>
        )}
      </PanelBody>
    </Panel>
  );
}

function KeptPanel({ backups: { key, kept, nightlyProblem, folder } }: { backups: Backups }) {
  return (
    <Panel>
      <PanelHeader title="On the server" note={viewerZoneName()} />
      {nightlyProblem && (
        <PanelBody>
          <Notice tone="danger">
            Last night’s backup failed and is retried every hour. {nightlyProblem}
          </Notice>
        </PanelBody>
      )}
      {kept.length === 0 ? (
        <EmptyState
          title="No nightly backup yet"
          hint="One is made every night at about 3 AM, agency time."
        />
      ) : (
        <ul aria-label="Backups on the server">
          {kept.map(({ name, kind, madeAt, sizeBytes }) => (
            <li key={name} className="flex items-center gap-3 border-t px-4 py-2.5">
              <span className="flex min-w-0 flex-1 flex-wrap items-center gap-x-3 gap-y-1">
                <LocalDateTime at={madeAt} className="font-semibold max-md:basis-full md:w-48" />
                <Badge tone={kind === "nightly" ? "neutral" : "info"}>{kindLabels[kind]}</Badge>
                <small className="md:ml-auto">{formatSize(sizeBytes)}</small>
              </span>
              {key && (
                <DownloadLink
                  href={downloadPath(name)}
                  className={buttonClass()}
                  aria-label={`Download the backup of ${formatDateTime(madeAt, viewerZone())}`}
                >
                  Download
                </DownloadLink>
              )}
            </li>
          ))}
        </ul>
      )}
      <small className="block border-t px-4 py-3 wrap-anywhere">
        The newest {BACKUPS_KEPT} of each kind are kept in {folder}, or fewer when the disk is short
        of room. If the server is lost, they are lost with it.
      </small>
    </Panel>
  );
}

function RestoringPanel() {
  return (
    <Panel>
      <PanelHeader title="How to restore a backup" />
      <PanelBody>
        <ol className="grid list-decimal gap-2 pl-5 text-ink-soft">
          <li>
            Download the backup, here or from your storage service. Give it and your recovery key to
            whoever manages your server.
          </li>
          <li>
            With Alongside stopped, they run{" "}
            <code className="rounded-sm bg-neutral-tint px-1 text-sm whitespace-nowrap">
              alongside restore FILE
            </code>{" "}
            with the key, on this server or a new one.
          </li>
          <li>Sign in with the password that you had on the day of the backup.</li>
          <li>Email and billing stay paused until you review your records and resume them.</li>
        </ol>
      </PanelBody>
    </Panel>
  );
}

export function BackupSettings() {
  return (
    <Columns aside={<RestoringPanel />}>
      <Loaded query={useBackups()} what="the backups">
        {(backups) => (
          <>
            <RecoveryKeyPanel recoveryKey={backups.key} />
            <StoragePanel storage={backups.storage} hasKey={backups.key !== null} />
            <OwnCopyPanel backups={backups} />
            <KeptPanel backups={backups} />
          </>
        )}
      </Loaded>
    </Columns>
  );
}
