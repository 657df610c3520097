import { ClientViews } from "~/features/clients/ui/list/client-views";
import { AddClientButton } from "~/features/clients/ui/record/add-client-button";
import { ImportExportButtons } from "~/features/imports/ui/runs/import-export-buttons";
import { Page } from "~/ui/page";

export default function ClientsRoute() {
  return (
    <Page
      title="CRM"
      actions={
        <>
          <ImportExportButtons />
          <AddClientButton />
        </>
      }
    >
      <ClientViews />
    </Page>
  );
}
