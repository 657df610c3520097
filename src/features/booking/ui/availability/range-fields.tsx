import { X } from "lucide-react";
import { IconButton } from "~/ui/button";
import { FieldError, Input } from "~/ui/field";
import type { HoursFormState } from "./use-hours-form";

type RangeFieldsProps = {
  form: HoursFormState;
  name: `weekly.${number}` | `overrides.${number}.ranges.${number}`;
  /** Whose hours they are, such as "Monday". */
  label: string;
  onRemove: () => void;
};

export function RangeFields({ form, name, label, onRemove }: RangeFieldsProps) {
  const error = form.errorOf(`${name}.from`) ?? form.errorOf(`${name}.to`);
  const [from, to] = form.watch([`${name}.from`, `${name}.to`]);
  return (
    <div>
      <div className="flex items-center gap-2 [&>input]:md:w-32">
        <Input type="time" aria-label={`${label} from`} {...form.register(`${name}.from`)} />
        to
        <Input type="time" aria-label={`${label} to`} {...form.register(`${name}.to`)} />
        <IconButton label={`Remove these ${label} hours`} onClick={onRemove}>
          <X />
        </IconButton>
      </div>
      {to && to < from && <small>Runs overnight, into the next day.</small>}
      {error && <FieldError>{error}</FieldError>}
    </div>
  );
}
