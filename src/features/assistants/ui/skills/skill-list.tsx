import { useMutation } from "@tanstack/react-query";
import { Pencil, Plus, Trash2 } from "lucide-react";
import { useState } from "react";
import { toast } from "sonner";
import { api, errorMessage } from "~/platform/api/client";
import { orpc } from "~/platform/api/queries";
import { Button } from "~/ui/button";
import { Field, Input } from "~/ui/field";
import { FormDialog } from "~/ui/form-dialog";
import { useApiForm } from "~/ui/hooks/use-api-form";
import { MenuItem } from "~/ui/menu";
import { OrderMenu } from "~/ui/order-menu";
import { Panel, PanelHeader } from "~/ui/panel";
import { Loaded } from "~/ui/states";
import { toasts } from "~/ui/toasts";
import { skillLimits } from "../../skills/model";
import { RemoveSkillDialog } from "./remove-skill-dialog";
import { useSkillList } from "./use-skill-list";

/** Renames the skill, or adds one if none is given. */
function NameDialog({ skill, onClose }: { skill?: string; onClose: () => void }) {
  const form = useApiForm({
    draft: `skill:${skill ?? ""}`,
    values: { name: skill ?? "" },
    submit: ({ name }) =>
      skill ? api.skills.rename({ from: skill, name }) : api.skills.add({ name }),
    onSaved: toasts(skill ? "Skill renamed" : "Skill added", onClose).onSuccess,
  });
  return (
    <FormDialog
      title={skill ? `Rename “${skill}”` : "Add a skill"}
      description={
        skill
          ? "Every profile, application and brief that has it gets the new name."
          : "Assistants and applicants can choose it at once."
      }
      label={skill ? "Rename skill" : "Add skill"}
      form={form}
      onClose={onClose}
    >
      <Field
        label="Name"
        hint={`Up to ${skillLimits.name} characters.`}
        error={form.errorOf("name")}
      >
        <Input {...form.register("name")} />
      </Field>
    </FormDialog>
  );
}

type Step = { kind: "name"; skill?: string } | { kind: "remove"; skill: string };

export function SkillList() {
  const query = useSkillList();
  const [step, setStep] = useState<Step | null>(null);
  const close = () => setStep(null);
  const move = useMutation(
    orpc.skills.move.mutationOptions({ onError: (error) => toast.error(errorMessage(error)) }),
  );

  return (
    <Panel aria-label="Skills" className="max-w-3xl">
      <PanelHeader title="Skills" note="Offered in this order on applications, profiles and briefs">
        <Button onClick={() => setStep({ kind: "name" })}>
          <Plus /> Add a skill
        </Button>
      </PanelHeader>
      <Loaded query={query} what="the skills">
        {({ skills }) => (
          <ol>
            {skills.map((skill, place) => (
              <li key={skill} className="flex items-center gap-2 border-t py-1.5 pr-2 pl-4">
                <b className="min-w-0 flex-1 wrap-anywhere">{skill}</b>
                <OrderMenu
                  name={skill}
                  place={place}
                  count={skills.length}
                  onMove={(direction) => move.mutate({ name: skill, direction })}
                >
                  <MenuItem onSelect={() => setStep({ kind: "name", skill })}>
                    <Pencil /> Rename
                  </MenuItem>
                  <MenuItem onSelect={() => setStep({ kind: "remove", skill })}>
                    <Trash2 /> Remove
                  </MenuItem>
                </OrderMenu>
              </li>
            ))}
          </ol>
        )}
      </Loaded>
      {step?.kind === "name" && <NameDialog skill={step.skill} onClose={close} />}
      {step?.kind === "remove" && <RemoveSkillDialog skill={step.skill} onClose={close} />}
    </Panel>
  );
}
