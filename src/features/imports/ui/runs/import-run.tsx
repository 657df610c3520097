import { useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { Download } from "lucide-react";
import { useEffect, useState } from "react";
import { Link } from "react-router";
import { toast } from "sonner";
import { clientPath } from "~/features/clients/model";
import { type api, errorCode, errorMessage, type Output } from "~/platform/api/client";
import { orpc } from "~/platform/api/queries";
import { countOf, fullName } from "~/platform/text-rules";
import { Badge, Dot } from "~/ui/badge";
import { Button, buttonClass } from "~/ui/button";
import { ConfirmDialog } from "~/ui/dialog";
import { DownloadLink } from "~/ui/download-link";
import { LocalDateTime, viewerZoneName } from "~/ui/local-time";
import { Meter } from "~/ui/meter";
import { Notice } from "~/ui/notice";
import { Panel, PanelBody, PanelHeader } from "~/ui/panel";
import { EmptyState, Loaded } from "~/ui/states";
import { EXPORT_PATH, isBusy, KEEP_DAYS, outcomes } from "../../model";
import { kindWording, useStepSearch } from "./kinds";
import { grouped, outcomeLooks, statusLooks } from "../preview/labels";

const POLL_MS = 700;

type Run = Output<typeof api.imports.get>;

function Progress({ run }: { run: Run }) {
  const isUndoing = run.status === "undoing";
  const written = run.created + run.updated;
  const [done, total] = isUndoing
    ? [run.undone + run.spared, written]
    : [written + run.skipped + run.refused, run.total];
  return (
    <div
      role="progressbar"
      aria-label={statusLooks[run.status].label}
      aria-valuenow={done}
      aria-valuemax={total}
      className="grid gap-1.5"
    >
      <Meter value={done} max={total} tone="accent" />
      <small>
        {grouped(done)} of{" "}
        {isUndoing ? countOf(total, ...kindWording[run.kind].nouns) : countOf(total, "row")}. This
        continues if you leave the page.
      </small>
    </div>
  );
}

function Result({ run }: { run: Run }) {
  if (run.status === "stopped") {
    return (
      <Notice tone="danger">
        The import stopped partway because of a server error. Import the file again to finish it, or
        undo the import.
      </Notice>
    );
  }
  if (run.status === "undone") {
    const [one, many] = kindWording[run.kind].nouns;
    const why = run.kind === "clients" ? "changed" : "used or changed";
    return (
      <Notice tone="info">
        Undone for {countOf(run.undone, one, many)}.{" "}
        {run.spared > 0 &&
          `${countOf(run.spared, `${one} was`, `${many} were`)} ${why} since the import and kept as is.`}
      </Notice>
    );
  }
  return <Notice tone="success">The import has finished. No email was sent.</Notice>;
}

function UndoButton({ run }: { run: Run }) {
  const [isAsking, setIsAsking] = useState(false);
  const undo = useMutation(
    orpc.imports.undo.mutationOptions({
      onSettled: () => setIsAsking(false),
      onError: (error) => toast.error(errorMessage(error)),
    }),
  );
  return (
    <>
      <Button onClick={() => setIsAsking(true)}>
        {run.status === "running" ? "Stop and undo" : "Undo import"}
      </Button>
      {isAsking && (
        <ConfirmDialog
          title="Undo this import?"
          description={kindWording[run.kind].undoing}
          confirmLabel="Undo import"
          isBusy={undo.isPending}
          onConfirm={() => undo.mutate({ id: run.id })}
          onClose={() => setIsAsking(false)}
        />
      )}
    </>
  );
}

function RefusedRows({ run: { id, refused, refusedRows } }: { run: Run }) {
  const isKept = refusedRows.length > 0;
  return (
    <Panel>
      <PanelHeader
        title="Refused rows"
        note={
          isKept && refusedRows.length < refused
            ? `The first ${refusedRows.length}; the download has them all`
            : undefined
        }
      >
        {isKept && (
          <DownloadLink href={`${EXPORT_PATH}?refusedBy=${id}`} className={buttonClass()}>
            <Download /> Download refused rows
          </DownloadLink>
        )}
      </PanelHeader>
      <ul>
        {refusedRows.map(({ number, reason }) => (
          <li key={number} className="flex gap-3 border-t px-4 py-2.5 wrap-anywhere">
            <small className="w-20 flex-none pt-0.5 tabular-nums">Row {number}</small> {reason}
          </li>
        ))}
      </ul>
      {!isKept && (
        <PanelBody className="text-ink-muted">
          These are deleted after {KEEP_DAYS} days, or when a client’s data is erased. Choose the
          file again to see them.
        </PanelBody>
      )}
    </Panel>
  );
}

function Spared({ run: { spared, sparedClients, sparedRecords } }: { run: Run }) {
  const listed = [
    ...sparedClients.map((client) => ({
      id: client.id,
      name: fullName(client) || "No name",
      detail: client.businessName,
      path: clientPath(client.id),
    })),
    ...sparedRecords,
  ];
  if (listed.length === 0) return null;
  return (
    <Panel>
      <PanelHeader
        title="Kept as is"
        note={listed.length < spared ? `${listed.length} of ${grouped(spared)}` : undefined}
      />
      <ul aria-label="Kept as is">
        {listed.map(({ id, name, detail, path }) => (
          <li key={id} className="border-t">
            <Link
              to={path}
              className="block px-4 py-2.5 wrap-anywhere -outline-offset-2 hover:bg-paper"
            >
              <b className="mr-1">{name}</b> <small>{detail}</small>
            </Link>
          </li>
        ))}
      </ul>
    </Panel>
  );
}

export function ImportRun({ id, next }: { id: string; next?: { label: string; to: string } }) {
  const searchFor = useStepSearch();
  const queryClient = useQueryClient();
  const query = useQuery(
    orpc.imports.get.queryOptions({
      input: { id },
      refetchInterval: ({ state }) => (state.data && isBusy(state.data.status) ? POLL_MS : false),
    }),
  );
  // The job changes records after the mutation has answered, so what was fetched since is stale.
  const status = query.data?.status;
  useEffect(() => void queryClient.invalidateQueries(), [queryClient, status]);

  if (errorCode(query.error) === "NOT_FOUND") {
    return (
      <Panel>
        <EmptyState title="Import not found">
          <Link to={searchFor()} className={buttonClass()}>
            See all imports
          </Link>
        </EmptyState>
      </Panel>
    );
  }
  return (
    <Loaded query={query} what="this import">
      {(run) => (
        <>
          <Panel>
            <header className="flex flex-wrap items-center gap-x-2 gap-y-1 p-4">
              <h2 className="text-md font-semibold wrap-anywhere">{run.fileName}</h2>
              <Badge tone={statusLooks[run.status].tone}>{statusLooks[run.status].label}</Badge>
              <small className="md:ml-auto">
                <LocalDateTime at={run.startedAt} /> ({viewerZoneName(run.startedAt)})
              </small>
            </header>
            <PanelBody className="grid gap-4">
              {isBusy(run.status) ? <Progress run={run} /> : <Result run={run} />}
              <dl className="grid grid-cols-2 gap-4 md:grid-cols-4">
                {outcomes.map((outcome) => (
                  <div key={outcome}>
                    <dt className="flex items-center gap-1.5 text-sm text-ink-muted">
                      <Dot tone={outcomeLooks[outcome].tone} /> {outcomeLooks[outcome].past}
                    </dt>
                    <dd className="figure">{grouped(run[outcome])}</dd>
                  </div>
                ))}
              </dl>
            </PanelBody>
            <div className="flex flex-wrap justify-end gap-2 border-t px-4 py-3 max-md:*:flex-1">
              {run.canUndo && <UndoButton run={run} />}
              <Link to={searchFor()} className={buttonClass()}>
                Import another file
              </Link>
              <Link
                to={kindWording[run.kind].result.to}
                className={buttonClass(next ? "plain" : "primary")}
              >
                {kindWording[run.kind].result.label}
              </Link>
              {next && (
                <Link to={next.to} className={buttonClass("primary")}>
                  {next.label}
                </Link>
              )}
            </div>
          </Panel>
          <Spared run={run} />
          {run.refused > 0 && <RefusedRows run={run} />}
        </>
      )}
    </Loaded>
  );
}
