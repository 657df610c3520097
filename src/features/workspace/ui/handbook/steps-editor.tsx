import { Plus } from "lucide-react";
import { useState } from "react";
import { useWatch } from "react-hook-form";
import type { ApiForm } from "~/ui/hooks/use-api-form";
import { fileLimits } from "../../files/model";
import { type procedureFormValues, stepFieldsOf, stepsIn } from "../../handbook/form-values";
import { handbookLimits as limits, type Step, stepOf } from "../../handbook/model";
import { Button } from "../controls/button";
import { Problem } from "../controls/field";
import { type Place, Remark } from "./pieces";
import { StepEditor } from "./step-editor";

export type ProcedureValues = ReturnType<typeof procedureFormValues> & { linksRepeat: boolean };

function placed(steps: Step[], step: Step, index: number): Step[] {
  const others = steps.filter(({ id }) => id !== step.id);
  return [...others.slice(0, index), step, ...others.slice(index)];
}

export function StepsEditor({ place, form }: { place: Place; form: ApiForm<ProcedureValues> }) {
  const steps = stepsIn(useWatch({ control: form.control, name: "steps" }));
  const [newId, setNewId] = useState<string>();
  const [removed, setRemoved] = useState<{ step: Step; index: number }>();
  const [moved, setMoved] = useState("");
  const hasRoom = steps.length < limits.steps;

  // An upload ends long after the render that began it, so each change starts from the form itself.
  function change(next: (steps: Step[]) => Step[]) {
    const fields = stepFieldsOf(next(stepsIn(form.getValues("steps"))));
    form.setValue("steps", fields, { shouldDirty: true });
  }

  function addAt(index: number) {
    const step = stepOf("");
    setNewId(step.id);
    change((steps) => placed(steps, step, index));
  }

  function putBack({ step, index }: { step: Step; index: number }) {
    setNewId(step.id);
    setRemoved(undefined);
    change((steps) => placed(steps, step, index));
  }

  const rows = steps.map((step, index) => (
    <StepEditor
      key={step.id}
      {...{ place, step, index }}
      count={steps.length}
      field={form.register(`steps.texts.${step.id}`)}
      error={form.errorOf(`steps.texts.${step.id}`)}
      isSaving={form.isSaving}
      isNew={step.id === newId}
      onAddBelow={hasRoom ? () => addAt(index + 1) : undefined}
      onMove={(to) => {
        change((steps) => placed(steps, step, to));
        setMoved(`Step ${index + 1} is now step ${to + 1}`);
      }}
      onRemove={() => {
        change((steps) => steps.filter(({ id }) => id !== step.id));
        setRemoved({ step, index });
      }}
      onScreenshots={(next) =>
        change((steps) =>
          steps.map((one) => (one.id === step.id ? { ...one, fileIds: next(one.fileIds) } : one)),
        )
      }
    />
  ));
  if (removed) {
    rows.splice(
      removed.index,
      0,
      <li key={`removed ${removed.step.id}`} className="handbook-removed">
        <Remark>
          Step removed.{" "}
          <button
            type="button"
            className="handbook-link"
            autoFocus
            onClick={() => putBack(removed)}
          >
            Undo
          </button>
        </Remark>
      </li>,
    );
  }

  return (
    <fieldset>
      <legend>Steps</legend>
      <small>
        Up to {limits.steps} steps of {limits.step.toLocaleString("en-US")} characters. Pick, paste
        or drop up to {limits.screenshotsPerStep} screenshots on a step, {fileLimits.megabytes} MB
        each.
      </small>
      {rows.length > 0 && <ol className="handbook-steps">{rows}</ol>}
      <span className="ws-unseen" aria-live="polite">
        {moved}
      </span>
      <Problem>{form.errorOf("steps") ?? form.errorOf("steps.order")}</Problem>
      {hasRoom && (
        <div className="handbook-actions">
          <Button onClick={() => addAt(steps.length)}>
            <Plus /> Add step
          </Button>
        </div>
      )}
    </fieldset>
  );
}
