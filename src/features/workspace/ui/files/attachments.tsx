import { Download, FileText } from "lucide-react";
import { type ReactNode, useState } from "react";
import { formatSize } from "~/platform/files/file-size";
import { DownloadLink } from "~/ui/download-link";
import { filePath, type SideName } from "../../files/model";
import type { Attachment } from "../../files/schemas";
import "./files.css";

type FileProps = { side: SideName; file: Attachment };

function Original({ side, file }: FileProps) {
  return (
    <DownloadLink className="file-original" href={filePath(side, file.id)}>
      {file.kind === "other" ? <FileText /> : <Download />}
      <b>{file.name}</b> <small>{formatSize(file.sizeBytes)}</small>
    </DownloadLink>
  );
}

function Preview({ side, file }: FileProps) {
  const path = filePath(side, file.id, "preview");
  return (
    <a className="file-preview" href={path} target="_blank" rel="noreferrer">
      <img src={path} alt={`View ${file.name}`} loading="lazy" />
    </a>
  );
}

function Player({ side, file }: FileProps) {
  const [hasFailed, setFailed] = useState(false);
  return (
    <>
      <audio
        controls
        preload="metadata"
        src={filePath(side, file.id, "audio")}
        aria-label={file.name}
        onError={() => setFailed(true)}
        onLoadedMetadata={() => setFailed(false)}
      />
      {hasFailed && <small>We couldn’t play this here. Download it to listen.</small>}
    </>
  );
}

type AttachmentsProps = {
  side: SideName;
  files: Attachment[];
  /** A button to put beside each file's name. */
  action?: (file: Attachment) => ReactNode;
};

export function Attachments({ side, files, action }: AttachmentsProps) {
  if (files.length === 0) return null;
  const order = ["picture", "audio", "other"];
  const sorted = [...files].sort((a, b) => order.indexOf(a.kind) - order.indexOf(b.kind));
  return (
    <ul className="attachments" aria-label="Files">
      {sorted.map((file) => (
        <li key={file.id} data-kind={file.kind}>
          {file.kind === "picture" && <Preview side={side} file={file} />}
          {file.kind === "audio" && <Player side={side} file={file} />}
          <div className="file-caption">
            <Original side={side} file={file} />
            {action?.(file)}
          </div>
        </li>
      ))}
    </ul>
  );
}
