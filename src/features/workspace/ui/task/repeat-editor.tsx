import { useController, useWatch } from "react-hook-form";
import { api } from "~/platform/api/client";
import { useApiForm } from "~/ui/hooks/use-api-form";
import type { SideName } from "../../files/model";
import { staffRepeatFormValues } from "../../repeats/form-values";
import { Field } from "../controls/field";
import { ProcedureField } from "../handbook/task-procedure";
import { useWriter } from "../send-queue/writer";
import { BriefFields } from "./brief-fields";
import type { Teammate } from "./choice-fields";
import { EditForm } from "./edit-form";
import { RepeatField, usePreview } from "./repeat-field";
import type { RepeatData } from "./task-data";

type RepeatEditorProps = {
  side: SideName;
  repeat: RepeatData;
  team: Teammate[];
  onClose: () => void;
};

export function RepeatEditor({ side, repeat, team, onClose }: RepeatEditorProps) {
  const say = (rule: string) =>
    rule === repeat.repeat ? repeat.words : "The schedule that is chosen above";
  const form = useApiForm({
    values: staffRepeatFormValues(repeat),
    draft: `work.${useWriter().personId}.${repeat.id}.edit`,
    wordsOf: (name) => (name === "repeat" ? { label: "Repeats", say } : undefined),
    edit: (edit) => api[side].repeats.edit({ ...edit, id: repeat.id }),
    onSaved: onClose,
  });
  const rule = useWatch({ control: form.control, name: "repeat" });
  const { field: nextOn } = useController({ control: form.control, name: "nextOn" });
  const schedule = {
    ...{ side, clientId: repeat.clientId, repeatId: repeat.id },
    ...{ dueOn: nextOn.value, value: rule },
  };
  // Until a date is chosen, a new schedule moves the next one, and the field must say so.
  const [firstDate] = usePreview(schedule).data?.dates ?? [];
  const isMoved = rule !== repeat.repeat && nextOn.value === repeat.nextOn;
  const shownNextOn = (isMoved && firstDate) || nextOn.value;
  return (
    <EditForm
      title="Change the repeat"
      lead="This changes the tasks that are still to come. Those already added stay as they are."
      saveLabel="Save repeat"
      {...{ form, onClose }}
    >
      <BriefFields form={form} saved={repeat} team={side === "workspace" ? team : undefined}>
        <Field label="Next due" error={form.errorOf("nextOn")}>
          {(wiring) => <input type="date" {...wiring} {...nextOn} value={shownNextOn} />}
        </Field>
      </BriefFields>
      <ProcedureField
        {...{ side, repeat }}
        field={form.register("procedureId")}
        error={form.errorOf("procedureId")}
      />
      <RepeatField
        {...schedule}
        error={form.errorOf("repeat")}
        onChange={(rule) => {
          form.clearErrors("repeat");
          form.setValue("repeat", rule, { shouldDirty: true });
        }}
      />
    </EditForm>
  );
}
