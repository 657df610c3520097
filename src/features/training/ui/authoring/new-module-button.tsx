import { Plus } from "lucide-react";
import { useState } from "react";
import { useNavigate } from "react-router";
import { api } from "~/platform/api/client";
import { Button } from "~/ui/button";
import { FormDialog } from "~/ui/form-dialog";
import { useApiForm } from "~/ui/hooks/use-api-form";
import { moduleEditorPath } from "../../paths";
import { DetailsFields } from "./details-fields";

const blank = { title: "", summary: "", isRequired: true, certification: "" };

function NewModuleDialog({ onClose }: { onClose: () => void }) {
  const navigate = useNavigate();
  const form = useApiForm({
    draft: "new-module",
    values: blank,
    submit: (details) => api.training.modules.create(details),
    onSaved: ({ id }) => void navigate(moduleEditorPath(id)),
  });
  return (
    <FormDialog
      title="New module"
      description="It stays a draft, which assistants can’t see, until you publish it."
      form={form}
      label="Create draft"
      onClose={onClose}
    >
      <DetailsFields form={form} />
    </FormDialog>
  );
}

export function NewModuleButton() {
  const [isOpen, setIsOpen] = useState(false);

  return (
    <>
      <Button variant="primary" onClick={() => setIsOpen(true)}>
        <Plus /> New module
      </Button>
      {isOpen && <NewModuleDialog onClose={() => setIsOpen(false)} />}
    </>
  );
}
