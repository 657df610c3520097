import { ClientImport } from "~/features/imports/ui/client-import";
import { Page } from "~/ui/page";

export default function ImportRoute() {
  return (
    <Page
      title="Import clients"
      subtitle="Bring in the list that you keep today. Blank cells never erase anything."
    >
      <ClientImport />
    </Page>
  );
}
