import { useState } from "react";
import { useSearchParams } from "react-router";
import { ClientPreview } from "./client-preview";
import { FileChooser } from "./file-chooser";
import { ImportHistory } from "./import-history";
import { ImportRun } from "./import-run";

export function ClientImport() {
  const [params, setParams] = useSearchParams();
  const [file, setFile] = useState<File | null>(null);
  const importId = params.get("import");

  function leavePreview(next: Record<string, string>) {
    setFile(null);
    setParams(next, { replace: true });
  }

  if (importId) return <ImportRun id={importId} />;
  if (file) {
    return (
      <ClientPreview
        file={file}
        onCancel={() => leavePreview({})}
        onStart={(id) => leavePreview({ import: id })}
      />
    );
  }
  return (
    <>
      <FileChooser
        hint="Your own spreadsheet, or an export from HubSpot, Google Contacts, Outlook, Pipedrive or Calendly. You will see what happens to each row before anything is saved."
        onChoose={setFile}
      />
      <ImportHistory />
    </>
  );
}
