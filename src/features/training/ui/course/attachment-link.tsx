import { FileLink } from "~/ui/file-link";
import { attachmentPath } from "../../paths";

export function AttachmentLink(file: { id: string; fileName: string; sizeBytes: number }) {
  return <FileLink href={attachmentPath(file.id)} {...file} />;
}
