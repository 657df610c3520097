import { Paperclip } from "lucide-react";
import { DownloadLink } from "./download-link";

function formatSize(bytes: number): string {
  const kilobytes = Math.ceil(bytes / 1024);
  return kilobytes < 1024 ? `${kilobytes} kB` : `${(kilobytes / 1024).toFixed(1)} MB`;
}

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
