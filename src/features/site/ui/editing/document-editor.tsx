import { useMutation, useQuery } from "@tanstack/react-query";
import { ArrowLeft, ChevronRight, ExternalLink } from "lucide-react";
import { use, useEffect, useRef, useState } from "react";
import { href, Link } from "react-router";
import { toast } from "sonner";
import { errorMessage } from "~/platform/api/client";
import { orpc } from "~/platform/api/queries";
import { Button, buttonClass, iconButtonClass } from "~/ui/button";
import { ConfirmDialog } from "~/ui/dialog";
import { FormFooter } from "~/ui/form-footer";
import { Columns, Panel, PanelBody } from "~/ui/panel";
import { Loaded } from "~/ui/states";
import type { DocumentKey } from "../../content/originals";
import { fieldOf, type GroupField } from "../../editing/fields";
import { EditingContext } from "./editing-context";
import { Advice, Placeholders } from "./editor-notes";
import { FieldEditor } from "./field-editor";
import { describeDocument, sharedDocuments } from "./labels";
import { type SavedDocument, useDocumentForm } from "./use-document-form";

/** A page is long, so each of its sections folds away. */
function Sections({ field, content }: { field: GroupField; content: Record<string, unknown> }) {
  const { labelOf } = use(EditingContext);
  return Object.entries(field.fields).map(([key, section]) => (
    <details key={key} open={key === "hero"} className="group border-b">
      <summary className="flex min-h-12 items-center gap-2 px-4 text-md font-semibold -outline-offset-2">
        <ChevronRight className="transition group-open:rotate-90" /> {labelOf([key])}
      </summary>
      <PanelBody>
        <FieldEditor field={section} value={content[key]} path={[key]} />
      </PanelBody>
    </details>
  ));
}

type RestoreProps = { documentKey: DocumentKey; version: number };

function RestoreButton({ documentKey: key, version }: RestoreProps) {
  // The version that was on screen when the admin asked.
  const [askedOf, setAskedOf] = useState<number | null>(null);
  const restore = useMutation(
    orpc.site.restoreOriginal.mutationOptions({
      onSuccess: () => toast.success("The original content is restored."),
      onError: (error) => toast.error(errorMessage(error)),
      onSettled: () => setAskedOf(null),
    }),
  );
  return (
    <>
      <Button onClick={() => setAskedOf(version)}>Restore original</Button>
      {askedOf !== null && (
        <ConfirmDialog
          title="Restore original?"
          description={`All your text and photos in ${describeDocument(key).name} are immediately replaced with the original content. This cannot be undone.`}
          confirmLabel="Restore"
          isBusy={restore.isPending}
          onConfirm={() => restore.mutate({ key, version: askedOf })}
          onClose={() => setAskedOf(null)}
        />
      )}
    </>
  );
}

function DocumentForm({ documentKey, saved }: { documentKey: DocumentKey; saved: SavedDocument }) {
  const draft = useDocumentForm(documentKey, saved);
  const field = fieldOf(documentKey, saved.original) as GroupField;
  const form = useRef<HTMLFormElement>(null);

  useEffect(() => {
    if (!draft.failure) return;
    const marked = [...(form.current?.querySelectorAll("details [role=alert]") ?? [])];
    for (const problem of marked) problem.closest("details")?.setAttribute("open", "");
    form.current?.querySelector<HTMLElement>("[aria-invalid]")?.focus();
  }, [draft.failure]);

  return (
    <form ref={form} noValidate className="**:scroll-mb-36" onSubmit={draft.onSubmit}>
      <EditingContext value={draft}>
        {documentKey in sharedDocuments ? (
          <div className="border-b p-4">
            <FieldEditor field={field} value={draft.content} path={[]} />
          </div>
        ) : (
          <Sections field={field} content={draft.content} />
        )}
      </EditingContext>
      <div className="sticky bottom-0 -mt-px grid gap-3 rounded-b-lg border-t bg-surface px-4 py-3">
        <FormFooter form={draft} label="Save">
          {draft.isDirty ? (
            <Button
              onClick={() =>
                toast("Changes discarded", { action: { label: "Undo", onClick: draft.discard() } })
              }
            >
              Discard changes
            </Button>
          ) : (
            saved.isEdited && <RestoreButton documentKey={documentKey} version={saved.version} />
          )}
        </FormFooter>
      </div>
    </form>
  );
}

export function DocumentEditor({ documentKey }: { documentKey: DocumentKey }) {
  const query = useQuery(orpc.site.getDocument.queryOptions({ input: { key: documentKey } }));
  const { name, path } = describeDocument(documentKey);
  return (
    <>
      <div className="flex items-center gap-2">
        <Link
          to={href("/admin/settings/site")}
          aria-label="Back to all pages"
          className={iconButtonClass}
        >
          <ArrowLeft />
        </Link>
        <h2 className="flex-1 text-[17px] font-semibold">{name}</h2>
        <a href={path} target="_blank" rel="noreferrer" className={buttonClass()}>
          View on the website <ExternalLink />
        </a>
      </div>
      <Columns aside={<Placeholders />}>
        <Advice documentKey={documentKey} />
        <Panel>
          <Loaded query={query} what="this page">
            {(saved) => <DocumentForm key={documentKey} documentKey={documentKey} saved={saved} />}
          </Loaded>
        </Panel>
      </Columns>
    </>
  );
}
