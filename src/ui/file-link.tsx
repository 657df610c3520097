import { Paperclip } from "lucide-react";
import { formatSize } from "~/platform/files/file-size";
import { DownloadLink } from "./download-link";

/** An attached file, with its name and size. */
export function FileLink(file: { href: string; fileName: string; sizeBytes: number }) {
  return (
    <DownloadLink
      href={file.href}
      className="group flex min-h-control min-w-0 flex-1 items-center gap-2"
    >
      <Paperclip className="text-ink-muted" />
      <b className="wrap-anywhere underline-offset-3 group-hover:underline">{file.fileName}</b>
      <small className="whitespace-nowrap">{formatSize(file.sizeBytes)}</small>
    </DownloadLink>
  );
}
