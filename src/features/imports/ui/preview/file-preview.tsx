import { keepPreviousData, useMutation, useQuery } from "@tanstack/react-query";
import { useId, useState } from "react";
import { api, errorMessage, isRefusal } from "~/platform/api/client";
import { countOf, listOf } from "~/platform/text-rules";
import { Button } from "~/ui/button";
import { Notice } from "~/ui/notice";
import { Columns, Panel } from "~/ui/panel";
import { EmptyState, Loaded } from "~/ui/states";
import type { Choices, ImportKind } from "../../model";
import { ColumnMapping } from "./column-mapping";
import { FileQuestions } from "./file-questions";
import { FileText } from "./file-text";
import { kindWording } from "../runs/kinds";
import { grouped, type Preview } from "./labels";
import { PreviewRows } from "./preview-rows";

function summaryOf(kind: ImportKind, { isReady, counts }: Preview): string {
  const { created, updated, skipped, refused } = counts;
  if (!isReady) return "Nothing is saved until you import.";
  const updates = kind === "clients" ? ` ${grouped(updated)} to update,` : "";
  // The preview itself says which agreements will lead to an invoice.
  const mail = kind === "agreements" ? "" : ", and no email will be sent";
  return `${grouped(created)} new,${updates} ${grouped(skipped)} to skip, ${grouped(refused)} refused. Nothing is saved yet${mail}.`;
}

function importLabel(kind: ImportKind, preview: Preview | undefined): string {
  if (!preview?.isReady) return "Import";
  const { created, updated, refused } = preview.counts;
  if (created + updated > 0)
    return `Import ${countOf(created + updated, ...kindWording[kind].nouns)}`;
  return refused > 0 ? "List the refused rows" : "Nothing to import";
}

type Props = {
  kind: ImportKind;
  file: File;
  onCancel: () => void;
  onStart: (importId: string) => void;
};

export function FilePreview({ kind, file, onCancel, onStart }: Props) {
  const [choices, setChoices] = useState<Choices>({ columns: {}, answers: {} });
  const query = useQuery({
    queryKey: ["import-preview", useId(), choices],
    queryFn: ({ signal }): Promise<Preview> =>
      kind === "clients"
        ? api.imports.previewClients({ file, ...choices }, { signal })
        : api.imports.previewRecords({ kind, file, ...choices }, { signal }),
    placeholderData: keepPreviousData,
    // Each fetch sends the whole file, so only a new choice may cause one.
    staleTime: "static",
    gcTime: 0,
  });
  const start = useMutation({
    mutationFn: () =>
      kind === "clients"
        ? api.imports.importClients({ file, ...choices })
        : api.imports.importRecords({ kind, file, ...choices }),
    onSuccess: ({ id }) => onStart(id),
  });

  const preview = query.data;
  const { encoding } = choices.answers;
  const hasWork =
    preview && preview.counts.created + preview.counts.updated + preview.counts.refused > 0;
  const refusal = [query.error].find(isRefusal) ?? start.error;

  function answer(id: string, value: string) {
    // Another sheet has other columns, which the choices so far were not about.
    if (id === "sheet") setChoices({ columns: {}, answers: { sheet: value } });
    else setChoices({ ...choices, answers: { ...choices.answers, [id]: value } });
  }

  return (
    <>
      <Panel className="flex flex-wrap items-center gap-x-4 gap-y-3 p-4">
        <div className="min-w-0 flex-1 basis-72">
          <h2 className="text-md font-semibold wrap-anywhere">{file.name}</h2>
          <p role="status" aria-busy={query.isFetching} className="text-ink-muted">
            {query.isFetching
              ? "Reading your file…"
              : preview
                ? summaryOf(kind, preview)
                : "Nothing was saved."}
          </p>
        </div>
        <div className="flex flex-wrap gap-2 max-md:w-full max-md:*:flex-1">
          <Button disabled={start.isPending} onClick={onCancel}>
            Choose another file
          </Button>
          <Button
            variant="primary"
            disabled={!hasWork || query.isFetching || start.isPending}
            onClick={() => start.mutate()}
          >
            {start.isPending ? "Starting…" : importLabel(kind, preview)}
          </Button>
        </div>
      </Panel>
      {refusal && <Notice tone="danger">{errorMessage(refusal)}</Notice>}
      {/* It stays after a refusal, which the chosen encoding may have caused. */}
      {(preview?.text || (query.isError && encoding)) && (
        <FileText
          sample={preview?.text ?? null}
          chosen={encoding}
          onChoose={(value) => answer("encoding", value)}
        />
      )}
      {!isRefusal(query.error) && (
        <Loaded query={query} what="the preview">
          {(preview) => (
            <Columns
              aside={
                <ColumnMapping
                  columns={preview.columns}
                  fieldLabels={preview.fieldLabels}
                  keepsNotes={preview.keepsNotes}
                  chosen={choices.columns}
                  onChoose={(uses) =>
                    setChoices({ ...choices, columns: { ...choices.columns, ...uses } })
                  }
                />
              }
            >
              {preview.total && <Notice tone="info">{preview.total}</Notice>}
              {preview.notices.map((notice) => (
                <Notice key={notice} tone="warning">
                  {notice}
                </Notice>
              ))}
              <FileQuestions
                questions={preview.questions}
                answers={choices.answers}
                onAnswer={answer}
              />
              {preview.isReady ? (
                <PreviewRows kind={kind} rows={preview.rows} counts={preview.counts} />
              ) : (
                <Panel>
                  <EmptyState
                    title={
                      preview.lacking.length > 0
                        ? "Some columns need to be matched"
                        : "The preview needs your answer"
                    }
                    hint={
                      preview.lacking.length > 0
                        ? `Under Columns, choose the column for ${listOf(preview.lacking)}.`
                        : "Once you have answered above, you will see what happens to each row."
                    }
                  />
                </Panel>
              )}
            </Columns>
          )}
        </Loaded>
      )}
    </>
  );
}
