import { FileImport } from "~/features/imports/ui/runs/file-import";
import { Page } from "~/ui/page";

export default function ImportRoute() {
  return (
    <Page
      title="Import clients"
      subtitle="Upload your existing client list. Blank cells never erase anything."
    >
      <FileImport kind="clients" />
    </Page>
  );
}
