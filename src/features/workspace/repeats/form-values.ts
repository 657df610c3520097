import { type Brief, briefFormValues } from "../tasks/form-values";

type Repeat = Brief & { repeat: string; nextOn: string | null; procedureId: string | null };

export const repeatFormValues = (repeat: Repeat) => ({
  ...briefFormValues(repeat),
  repeat: repeat.repeat,
  nextOn: repeat.nextOn ?? "",
  procedureId: repeat.procedureId ?? "",
});

export const staffRepeatFormValues = (repeat: Repeat & { assistantId: string | null }) => ({
  ...repeatFormValues(repeat),
  assistantId: repeat.assistantId ?? "",
});
