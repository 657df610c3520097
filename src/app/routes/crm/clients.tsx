import { ClientList } from "~/features/clients/ui/client-list";
import { ImportExportButtons } from "~/features/imports/ui/import-export-buttons";
import { Page } from "~/ui/page";

export default function ClientsRoute() {
  return (
    <Page
      title="CRM"
      subtitle="Every founder, from her first form onward."
      actions={<ImportExportButtons />}
    >
      <ClientList />
    </Page>
  );
}
