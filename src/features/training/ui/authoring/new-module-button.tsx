import { Plus } from "lucide-react";
import { useState } from "react";
import { useNavigate } from "react-router";
import { api } from "~/platform/api/client";
import { Button } from "~/ui/button";
import { Dialog } from "~/ui/dialog";
import { moduleEditorPath } from "../../paths";
import { DetailsForm } from "./details-form";

const blank = { title: "", summary: "", isRequired: true, certification: "" };

export function NewModuleButton() {
  const [isOpen, setIsOpen] = useState(false);
  const navigate = useNavigate();
  return (
    <>
      <Button variant="primary" onClick={() => setIsOpen(true)}>
        <Plus /> New module
      </Button>
      {isOpen && (
        <Dialog
          title="New module"
          description="It stays a draft, which assistants can’t see, until you publish it."
          onClose={() => setIsOpen(false)}
        >
          <DetailsForm
            label="Create draft"
            draft="new-module"
            values={blank}
            submit={(details) => api.training.modules.create(details)}
            onSaved={({ id }) => void navigate(moduleEditorPath(id))}
          />
        </Dialog>
      )}
    </>
  );
}
