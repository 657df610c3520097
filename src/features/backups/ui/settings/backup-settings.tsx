import { useQuery } from "@tanstack/react-query";
import { Download } from "lucide-react";
import { toast } from "sonner";
import { orpc } from "~/platform/api/queries";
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

const kindLabels: Record<KeptKind, string> = {
  nightly: "Nightly",
  "before-upgrade": "Before an upgrade",
  "before-restore": "Before a restore",
};

const useBackups = () => useQuery(orpc.backups.list.queryOptions());

function formatSize(bytes: number) {
  return bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
}

function OwnCopyPanel() {
  const lastDownloadedAt = useBackups().data?.lastDownloadedAt;
  return (
    <Panel>
      <PanelHeader title="Keep your own copy" />
      <PanelBody className="grid gap-3">
        <p className="max-w-prose text-ink-soft">
          One file holds everything: clients, calls, hours, invoices, your website and every upload.
          It also holds the key to your saved passwords, so store it somewhere only you can open.
        </p>
        <div className="flex flex-wrap items-center gap-x-3 gap-y-2">
          <DownloadLink
            href={downloadPath(FRESH_BACKUP)}
            className={buttonClass("primary")}
            onClick={() => toast("Creating your backup. Your browser shows its progress.")}
          >
            <Download /> Download a backup
          </DownloadLink>
          {lastDownloadedAt === null && <small>No backup has been downloaded yet.</small>}
          {lastDownloadedAt && (
            <small>
              Last downloaded <LocalDateTime at={lastDownloadedAt} />
            </small>
          )}
        </div>
      </PanelBody>
    </Panel>
  );
}

function KeptPanel() {
  return (
    <Panel>
      <PanelHeader title="On the server" note={viewerZoneName()} />
      <Loaded query={useBackups()} what="the backups">
        {({ kept, nightlyProblem, folder }) => (
          <>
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
                hint="One is made every night at about 3 AM, agency time. Until then, download one above."
              />
            ) : (
              <ul aria-label="Backups on the server">
                {kept.map(({ name, kind, madeAt, sizeBytes }) => (
                  <li key={name} className="flex items-center gap-3 border-t px-4 py-2.5">
                    <span className="flex min-w-0 flex-1 flex-wrap items-center gap-x-3 gap-y-1">
                      <LocalDateTime
                        at={madeAt}
                        className="font-semibold max-md:basis-full md:w-48"
                      />
                      <Badge tone={kind === "nightly" ? "neutral" : "info"}>
                        {kindLabels[kind]}
                      </Badge>
                      <small className="md:ml-auto">{formatSize(sizeBytes)}</small>
                    </span>
                    <DownloadLink
                      href={downloadPath(name)}
                      className={buttonClass()}
                      aria-label={`Download the backup of ${formatDateTime(madeAt, viewerZone())}`}
                    >
                      Download
                    </DownloadLink>
                  </li>
                ))}
              </ul>
            )}
            <small className="block border-t px-4 py-3 wrap-anywhere">
              The newest {BACKUPS_KEPT} of each kind are kept in {folder}. If the server is lost,
              they are lost with it.
            </small>
          </>
        )}
      </Loaded>
    </Panel>
  );
}

function RestoringPanel() {
  return (
    <Panel>
      <PanelHeader title="How to restore a backup" />
      <PanelBody>
        <ol className="grid list-decimal gap-2 pl-5 text-ink-soft">
          <li>Give the file to whoever manages your server.</li>
          <li>
            With Alongside stopped, they run{" "}
            <code className="rounded-sm bg-neutral-tint px-1 text-sm whitespace-nowrap">
              alongside restore FILE
            </code>
            , on this server or a new one.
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
      <OwnCopyPanel />
      <KeptPanel />
    </Columns>
  );
}
