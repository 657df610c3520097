import { Paperclip } from "lucide-react";
import { DownloadLink } from "~/ui/download-link";
import { attachmentPath } from "../../paths";

function formatSize(bytes: number): string {
  const kilobytes = Math.ceil(bytes / 1024);
  return kilobytes < 1024 ? `${kilobytes} kB` : `${(kilobytes / 1024).toFixed(1)} MB`;
}

export function AttachmentLink(file: { id: string; fileName: string; sizeBytes: number }) {
  return (
    <DownloadLink
      href={attachmentPath(file.id)}
      className="group flex min-h-control min-w-0 flex-1 items-center gap-2"
    >
      <Paperclip className="text-ink-muted" />
      <b className="wrap-anywhere underline-offset-3 group-hover:underline">{file.fileName}</b>
      <small className="whitespace-nowrap">{formatSize(file.sizeBytes)}</small>
    </DownloadLink>
  );
}
