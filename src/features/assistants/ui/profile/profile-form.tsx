import type { ReactNode } from "react";
import type { api, Output } from "~/platform/api/client";
import type { Edit } from "~/platform/same-value";
import { viewerZone } from "~/platform/time/zones";
import { Checkbox, Field, FieldError, Input, Options, Select, Textarea } from "~/ui/field";
import { useApiForm } from "~/ui/hooks/use-api-form";
import { TimeZoneOptions } from "~/ui/time-zone-options";
import { toasts } from "~/ui/toasts";
import { profileFormValues } from "../../form-values";
import { regionLabels } from "../../model";
import { SkillFields } from "../skills/skill-fields";
import { dayNames } from "./working-hours";

type ProfileFormOptions = {
  profile: Output<typeof api.assistants.mine.get>;
  save: (edit: Edit) => Promise<void>;
  /** Preselected when no zone is saved. Only the assistant's own browser knows it. */
  suggestedZone?: string;
  onSaved?: () => void;
};

function Choices({ legend, children }: { legend: string; children: ReactNode }) {
  return (
    <fieldset className="col-span-full min-w-0">
      <legend className="text-sm text-ink-muted">{legend}</legend>
      <div className="flex flex-wrap gap-x-5">{children}</div>
    </fieldset>
  );
}

export function useProfileForm({ profile, save, suggestedZone = "", onSaved }: ProfileFormOptions) {
  const timeZone = profile.timeZone ?? suggestedZone;
  const form = useApiForm({
    values: profileFormValues(profile),
    suggested: { timeZone },
    draft: `profile.${profile.id}`,
    edit: save,
    onSaved: toasts("Profile saved", onSaved).onSuccess,
  });
  return { ...form, timeZone };
}

/** Laid out for a grid of three columns. */
export function ProfileFields({ form }: { form: ReturnType<typeof useProfileForm> }) {
  const { timeZone } = form;
  const daysProblem = form.errorOf("workingHours.days");

  return (
    <>
      <Field label="Name" className="max-sm:col-span-full" error={form.errorOf("name")}>
        <Input {...form.register("name")} />
      </Field>
      <Field label="Region" className="max-sm:col-span-full" error={form.errorOf("region")}>
        <Select {...form.register("region")}>
          <Options labels={{ "": "Not set", ...regionLabels }} />
        </Select>
      </Field>
      <Field label="Time zone" className="max-sm:col-span-full" error={form.errorOf("timeZone")}>
        <Select {...form.register("timeZone")}>
          {!timeZone && <option value="">Not set</option>}
          <TimeZoneOptions current={timeZone || viewerZone()} />
        </Select>
      </Field>
      <Field label="Bio" className="col-span-full" error={form.errorOf("bio")}>
        <Textarea rows={4} {...form.register("bio")} />
      </Field>
      <SkillFields
        labels={{ skills: "Skills", tools: "Tools", languages: "Languages" }}
        form={form}
      />
      <Choices legend="Working days">
        {dayNames.map((day, index) => (
          <Checkbox
            key={day}
            label={day}
            value={index + 1}
            {...form.register("workingHours.days")}
          />
        ))}
        {daysProblem && <FieldError>{daysProblem}</FieldError>}
      </Choices>
      <Field label="From" hint="In the time zone above." error={form.errorOf("workingHours.from")}>
        <Input type="time" {...form.register("workingHours.from")} />
      </Field>
      <Field label="Until" hint="May be past midnight." error={form.errorOf("workingHours.to")}>
        <Input type="time" {...form.register("workingHours.to")} />
      </Field>
      <Field
        label="Hours available per week"
        className="max-sm:col-span-full"
        error={form.errorOf("hoursPerWeek")}
      >
        <Input inputMode="numeric" {...form.register("hoursPerWeek")} />
      </Field>
    </>
  );
}
