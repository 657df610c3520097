import { useQuery } from "@tanstack/react-query";
import { Upload } from "lucide-react";
import { useState } from "react";
import { orpc } from "~/platform/api/queries";
import { listOf } from "~/platform/text-rules";
import { Button } from "~/ui/button";
import { Panel, PanelBody, PanelHeader } from "~/ui/panel";
import { EmptyState, Loaded } from "~/ui/states";
import { TaxFormDialog } from "./upload-dialogs";
import { UploadRow } from "./upload-row";

export function TaxForms() {
  const query = useQuery(orpc.papers.taxForms.list.queryOptions());
  const [isAdding, setAdding] = useState(false);
  const assistants = query.data ?? [];
  const without = assistants.filter(({ isPresent, forms }) => isPresent && forms.length === 0);
  const rows = assistants.flatMap(({ name, forms }) =>
    forms.map((form) => <UploadRow key={form.id} kind="taxForms" name={name} upload={form} />),
  );
  return (
    <Panel>
      <PanelHeader title="On file">
        <Button
          variant="primary"
          disabled={assistants.length === 0}
          onClick={() => setAdding(true)}
        >
          <Upload /> Upload a tax form
        </Button>
      </PanelHeader>
      <Loaded query={query} what="the tax forms">
        {() =>
          rows.length > 0 ? (
            <ul aria-label="Tax forms">{rows}</ul>
          ) : (
            <EmptyState
              title="No tax forms yet"
              hint={
                assistants.length > 0
                  ? "Upload each assistant’s form, such as a W-9 or a W-8BEN."
                  : "You can upload forms once the agency has an assistant."
              }
            />
          )
        }
      </Loaded>
      {without.length > 0 && (
        <>
          <PanelHeader title="No form on file" />
          <PanelBody className="wrap-anywhere text-ink-soft">
            {listOf(without.map(({ name }) => name))}
          </PanelBody>
        </>
      )}
      {isAdding && <TaxFormDialog assistants={assistants} onClose={() => setAdding(false)} />}
    </Panel>
  );
}
