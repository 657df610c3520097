import { Plus } from "lucide-react";
import { BareButton } from "~/ui/button";
import { Checkbox, Field, FieldError, Input } from "~/ui/field";
import { Loaded } from "~/ui/states";
import { skillLimits } from "../../skills/model";
import { useSkillList } from "./use-skill-list";
import { type TypedNames, useTypedNames } from "./use-typed-names";

type ListName = "skills" | "tools" | "languages";

type NamesFieldProps = TypedNames & { name: "tools" | "languages"; label: string; error?: string };

function NamesField({ name, label, error, ...typed }: NamesFieldProps) {
  const { input, suggestions, add } = useTypedNames(typed);
  return (
    <div className="col-span-full">
      <Field label={label} hint={`Up to ${skillLimits[name]}, with commas between.`} error={error}>
        <Input name={name} {...input} />
      </Field>
      <div className="mt-1.5 flex flex-wrap gap-1.5">
        {suggestions.map((suggestion) => (
          <BareButton
            key={suggestion}
            aria-label={`Add ${suggestion}`}
            className="flex min-h-7 items-center gap-1 rounded-md border px-2 text-sm font-medium hover:bg-neutral-tint max-md:min-h-9"
            onClick={() => add(suggestion)}
          >
            <Plus className="size-3.5" /> {suggestion}
          </BareButton>
        ))}
      </div>
    </div>
  );
}

type SkillFieldsProps = {
  labels: Record<ListName, string>;
  form: {
    watch: (name: ListName) => string[];
    setValue: (name: ListName, names: string[], options: { shouldDirty: true }) => void;
    clearErrors: (name: ListName) => void;
    errorOf: (name: ListName) => string | undefined;
  };
};

/** The skills, tools and languages of a profile or a brief. */
export function SkillFields({ labels, form }: SkillFieldsProps) {
  const query = useSkillList();
  const chosen = form.watch("skills");
  const skillsError = form.errorOf("skills");

  function onChange(name: ListName, names: string[]) {
    form.setValue(name, names, { shouldDirty: true });
    form.clearErrors(name);
  }
  const toggle = (skill: string) =>
    onChange(
      "skills",
      chosen.includes(skill) ? chosen.filter((one) => one !== skill) : [...chosen, skill],
    );

  return (
    <>
      <fieldset className="col-span-full min-w-0">
        <legend className="text-sm text-ink-muted">{labels.skills}</legend>
        <Loaded query={query} what="the skills">
          {({ skills }) => (
            <div className="grid gap-x-4 wrap-anywhere sm:grid-cols-3">
              {/* A chosen skill that has just left the list stays, so that it can be unchecked. */}
              {[...new Set([...skills, ...chosen])].map((skill) => (
                <Checkbox
                  key={skill}
                  name="skills"
                  label={skill}
                  value={skill}
                  checked={chosen.includes(skill)}
                  onChange={() => toggle(skill)}
                />
              ))}
            </div>
          )}
        </Loaded>
        {skillsError && <FieldError>{skillsError}</FieldError>}
      </fieldset>
      {(["tools", "languages"] as const).map((name) => (
        <NamesField
          key={name}
          name={name}
          label={labels[name]}
          names={form.watch(name)}
          known={query.data?.[name] ?? []}
          error={form.errorOf(name)}
          onChange={(names) => onChange(name, names)}
        />
      ))}
    </>
  );
}
