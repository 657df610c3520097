import { type ReactNode, useState } from "react";
import { useNavigate, useSearchParams } from "react-router";
import type { ImportKind } from "../../model";
import { FileChooser } from "../preview/file-chooser";
import { FilePreview } from "../preview/file-preview";
import { ImportHistory } from "./import-history";
import { ImportRun } from "./import-run";
import { kindWording, useStepSearch } from "./kinds";

type Props = {
  kind: ImportKind;
  /** Where a finished import leads, if not to what it imported. */
  next?: { label: string; to: string };
  /** Stands under the chooser and under a finished import, and makes way for a preview. */
  children?: ReactNode;
};

export function FileImport({ kind, next, children }: Props) {
  const importId = useSearchParams()[0].get("import");
  const [file, setFile] = useState<File | null>(null);
  const navigate = useNavigate();
  const searchFor = useStepSearch();

  function leavePreview(params: Record<string, string>) {
    setFile(null);
    void navigate(searchFor(params), { replace: true });
  }

  if (importId) {
    return (
      <>
        <ImportRun id={importId} next={next} />
        {children}
      </>
    );
  }
  if (file) {
    return (
      <FilePreview
        kind={kind}
        file={file}
        onCancel={() => leavePreview({})}
        onStart={(id) => leavePreview({ import: id })}
      />
    );
  }
  return (
    <>
      <FileChooser
        hint={`${kindWording[kind].hint} You will see what happens to each row before anything is saved.`}
        onChoose={setFile}
      />
      {children}
      <ImportHistory kind={kind} />
    </>
  );
}
