import { useMutation } from "@tanstack/react-query";
import { Download } from "lucide-react";
import { useState } from "react";
import { href } from "react-router";
import { api, type Output } from "~/platform/api/client";
import { formatCalendarDate } from "~/platform/time/format";
import { Badge } from "~/ui/badge";
import { Button, buttonClass } from "~/ui/button";
import { ConfirmDialog } from "~/ui/dialog";
import { DownloadLink } from "~/ui/download-link";
import { LocalDate } from "~/ui/local-time";
import { toasts } from "~/ui/toasts";
import { Row } from "../text/row";

type Upload = Omit<Output<typeof api.papers.taxForms.list>[number]["forms"][number], "assistantId">;

const badges = {
  valid: null,
  expiring: <Badge tone="warning">Expires soon</Badge>,
  expired: <Badge tone="danger">Expired</Badge>,
  replaced: <Badge>Replaced</Badge>,
};

type UploadRowProps = { kind: "uploads" | "taxForms"; upload: Upload; name?: string };

export function UploadRow({ kind, upload, name }: UploadRowProps) {
  const { id, fileName, expiresOn } = upload;
  const title = name ? `${name}: ${upload.title}` : upload.title;
  const [isRemoving, setRemoving] = useState(false);
  const remove = useMutation({
    mutationFn: () => api.papers[kind].remove({ id }),
    ...toasts("File removed"),
  });
  const path =
    kind === "uploads"
      ? href("/admin/papers/uploads/:id", { id })
      : href("/admin/tax-forms/:id", { id });
  return (
    <Row
      title={title}
      badges={badges[upload.expiry]}
      detail={
        <>
          {fileName} · uploaded <LocalDate at={upload.uploadedAt} />
          {expiresOn && ` · valid through ${formatCalendarDate(expiresOn)}`}
        </>
      }
    >
      <DownloadLink href={path} className={buttonClass()}>
        <Download /> Download<span className="sr-only">: {title}</span>
      </DownloadLink>
      <Button onClick={() => setRemoving(true)}>
        Remove<span className="sr-only">: {title}</span>
      </Button>
      {isRemoving && (
        <ConfirmDialog
          title={`Remove “${title}”?`}
          description="The file is deleted. This cannot be undone."
          confirmLabel="Remove file"
          isBusy={remove.isPending}
          onConfirm={() => remove.mutate()}
          onClose={() => setRemoving(false)}
        />
      )}
    </Row>
  );
}
