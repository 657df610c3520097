import { AudioLines, FileText } from "lucide-react";
import { Link } from "react-router";
import { api } from "~/platform/api/client";
import { formatSize } from "~/platform/files/file-size";
import { formatDate } from "~/platform/time/format";
import { viewerZone } from "~/platform/time/zones";
import { DownloadLink } from "~/ui/download-link";
import { filePath, type SideName } from "../../files/model";
import type { FileListPage } from "../../files/schemas";
import { isClientSide, threadPath } from "../../model";
import { RemoveFileButton } from "./remove-file-button";

type ListedFile = FileListPage["items"][number];
type RowProps = { side: SideName; file: ListedFile } & Pick<FileListPage, "client" | "party">;

function Whereabouts({ file, client, party }: RowProps) {
  const { threadId, taskId, title, taskCount } = file;
  if (file.isUnsent) return "Not sent yet";
  if (!threadId) return title ? `${title} (repeating)` : "Handbook";
  return (
    <>
      {file.isPrivate && "Private note in "}
      <Link to={threadPath({ threadId, taskId, clientId: client.id }, party)}>
        {title ?? "Conversation"}
      </Link>
      {taskCount > 1 && ` and ${taskCount - 1} more`}
    </>
  );
}

function consequenceOf({ taskCount, isRepeated, sizeBytes }: ListedFile): string {
  const where = taskCount > 1 ? `from all ${taskCount} tasks that have it` : "for everyone";
  const later = isRepeated ? " The repeating task will go on without it." : "";
  return `It will be deleted ${where}, which frees ${formatSize(sizeBytes)}.${later} This cannot be undone.`;
}

export function FileRow(props: RowProps) {
  const { side, file, client, party } = props;
  const { id, name, kind } = file;
  return (
    <li>
      <span className="file-thumb">
        {kind === "audio" ? <AudioLines /> : <FileText />}
        {kind === "picture" && <img src={filePath(side, id, "preview")} alt="" loading="lazy" />}
      </span>
      <div className="file-about">
        <DownloadLink href={filePath(side, id)}>{name}</DownloadLink>
        <small>
          {formatDate(file.createdAt, isClientSide(party) ? client.timeZone : viewerZone())} ·{" "}
          <Whereabouts {...props} />
        </small>
      </div>
      <span className="file-size">{formatSize(file.sizeBytes)}</span>
      {file.mayRemove && (
        <RemoveFileButton
          name={name}
          consequence={consequenceOf(file)}
          remove={() => api[side].files.remove({ id })}
        />
      )}
    </li>
  );
}
