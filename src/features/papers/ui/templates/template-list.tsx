import { useMutation, useQuery } from "@tanstack/react-query";
import { Plus } from "lucide-react";
import { useState } from "react";
import { useMe } from "~/features/accounts/ui/session/session";
import { orpc } from "~/platform/api/queries";
import { may } from "~/platform/permissions";
import { Badge } from "~/ui/badge";
import { Button } from "~/ui/button";
import { ConfirmDialog, Dialog } from "~/ui/dialog";
import { Panel, PanelHeader } from "~/ui/panel";
import { Loaded } from "~/ui/states";
import { toasts } from "~/ui/toasts";
import { PaperText } from "../text/paper-text";
import { Row } from "../text/row";
import { type Template, TemplateDialog } from "./template-dialog";

function Badges({
  template: { retiredAt, isRequired, isNda, needsReview },
}: {
  template: Template;
}) {
  if (retiredAt) return <Badge>Retired</Badge>;
  return (
    <>
      {isRequired && <Badge tone="info">Required</Badge>}
      {isNda && <Badge>NDA</Badge>}
      {needsReview && <Badge tone="warning">Needs legal review</Badge>}
    </>
  );
}

function TemplateRow({ template, mayEdit }: { template: Template; mayEdit: boolean }) {
  const { id, title, retiredAt } = template;
  const [dialog, setDialog] = useState<"read" | "edit" | "review" | "retire" | null>(null);
  const close = () => setDialog(null);
  const { markReviewed, setRetired } = orpc.papers.templates;
  const review = useMutation(markReviewed.mutationOptions(toasts("Marked as reviewed", close)));
  const retire = useMutation(setRetired.mutationOptions(toasts("Template retired", close)));
  const restore = useMutation(setRetired.mutationOptions(toasts("Template restored")));
  const action = (label: string, onClick: () => void, disabled = false) => (
    <Button disabled={disabled} onClick={onClick}>
      {label}
      <span className="sr-only">: {title}</span>
    </Button>
  );

  return (
    <Row
      title={title}
      detail={`For ${template.signerKind}s`}
      badges={<Badges template={template} />}
    >
      {mayEdit ? (
        <>
          {template.needsReview &&
            !retiredAt &&
            action("Mark as reviewed", () => setDialog("review"))}
          {action("Edit", () => setDialog("edit"))}
          {retiredAt
            ? action("Restore", () => restore.mutate({ id, isRetired: false }), restore.isPending)
            : action("Retire", () => setDialog("retire"))}
        </>
      ) : (
        action("Read", () => setDialog("read"))
      )}
      {dialog === "read" && (
        <Dialog wide title={title} onClose={close}>
          <PaperText label="The template’s text" text={template.body} />
        </Dialog>
      )}
      {dialog === "edit" && <TemplateDialog template={template} onClose={close} />}
      {dialog === "review" && (
        <ConfirmDialog
          title={`Has “${title}” had a legal review?`}
          description="The starter text is not legal advice. A lawyer should check it for the places where you and your assistants work."
          confirmLabel="Yes, it was reviewed"
          variant="primary"
          isBusy={review.isPending}
          onConfirm={() => review.mutate({ id })}
          onClose={close}
        />
      )}
      {dialog === "retire" && (
        <ConfirmDialog
          title={`Retire “${title}”?`}
          description="It can no longer be sent, and is required of nobody. Papers that were already sent or signed do not change."
          confirmLabel="Retire template"
          isBusy={retire.isPending}
          onConfirm={() => retire.mutate({ id, isRetired: true })}
          onClose={close}
        />
      )}
    </Row>
  );
}

export function TemplateList() {
  const mayEdit = may(useMe(), "administration");
  const query = useQuery(orpc.papers.templates.list.queryOptions());
  const [isAdding, setAdding] = useState(false);
  return (
    <Panel>
      <PanelHeader title="Templates">
        {mayEdit && (
          <Button onClick={() => setAdding(true)}>
            <Plus /> New template
          </Button>
        )}
      </PanelHeader>
      <Loaded query={query} what="the templates">
        {(templates) => (
          <ul aria-label="Templates">
            {templates.map((template) => (
              <TemplateRow key={template.id} {...{ template, mayEdit }} />
            ))}
          </ul>
        )}
      </Loaded>
      {isAdding && <TemplateDialog onClose={() => setAdding(false)} />}
    </Panel>
  );
}
