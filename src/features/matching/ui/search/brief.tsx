import { useState } from "react";
import { weeklyHoursOf } from "~/features/agreements/model";
import { BadgeList } from "~/features/assistants/ui/roster/badges";
import { SkillFields } from "~/features/assistants/ui/skills/skill-fields";
import { api } from "~/platform/api/client";
import { zoneName } from "~/platform/time/format";
import { Checkbox, Field, Input, Select, Textarea } from "~/ui/field";
import { FormDialog } from "~/ui/form-dialog";
import { FormFooter } from "~/ui/form-footer";
import { useApiForm } from "~/ui/hooks/use-api-form";
import { Fact, Panel, PanelHeader } from "~/ui/panel";
import { TimeZoneOptions } from "~/ui/time-zone-options";
import { toasts } from "~/ui/toasts";
import { briefFormValues } from "../../form-values";
import { type Brief, searchLimits } from "../../model";
import type { OpenSearch } from "./types";

type BriefFormOptions = { clientId: string; brief: Brief; isOpen: boolean; onSaved: () => void };

// The two forms share a draft, so a brief that a colleague starts first does not cost the typed one.
function useBriefForm({ clientId, brief, isOpen, onSaved }: BriefFormOptions) {
  return useApiForm({
    draft: `brief:${clientId}`,
    values: briefFormValues(brief),
    edit: isOpen ? (edit) => api.matching.saveBrief({ ...edit, clientId }) : undefined,
    submit: (values) => api.matching.openSearch({ ...values, clientId }),
    onSaved: toasts("Brief saved", onSaved).onSuccess,
  });
}

type BriefFieldsProps = { form: ReturnType<typeof useBriefForm>; brief: Brief };

/** Laid out for a grid of three columns. */
function BriefFields({ form, brief }: BriefFieldsProps) {
  const hours = Number(form.watch("hoursPerMonth"));

  return (
    <>
      <SkillFields
        labels={{
          skills: "Skills needed",
          tools: "Required tools",
          languages: "Required languages",
        }}
        form={form}
      />
      <Field
        label="Hours a month"
        hint={hours > 0 && `${weeklyHoursOf(hours)} h a week`}
        error={form.errorOf("hoursPerMonth")}
      >
        <Input inputMode="numeric" {...form.register("hoursPerMonth")} />
      </Field>
      <Field label="Client’s time zone" error={form.errorOf("timeZone")}>
        <Select {...form.register("timeZone")}>
          <TimeZoneOptions current={brief.timeZone} />
        </Select>
      </Field>
      <Field label="Overlap" hint="With the client’s 9 to 5" error={form.errorOf("overlapHours")}>
        <Select {...form.register("overlapHours")}>
          {Array.from({ length: searchLimits.overlapHours + 1 }, (_, each) => (
            <option key={each} value={each}>
              {overlapWords(each)}
            </option>
          ))}
        </Select>
      </Field>
      <div className="col-span-full">
        <Checkbox label="Only assistants in the United States" {...form.register("isUsOnly")} />
      </div>
      <Field
        label="Notes"
        hint="Only admins can read them."
        error={form.errorOf("notes")}
        className="col-span-full"
      >
        <Textarea rows={4} {...form.register("notes")} />
      </Field>
    </>
  );
}

type NewBriefFormProps = { clientId: string; brief: Brief; onSaved: () => void };

export function NewBriefForm({ clientId, brief, onSaved }: NewBriefFormProps) {
  const form = useBriefForm({ clientId, brief, isOpen: false, onSaved });
  return (
    <form noValidate className="grid gap-4 sm:grid-cols-3" onSubmit={form.onSubmit}>
      <BriefFields form={form} brief={brief} />
      <FormFooter form={{ ...form, isDirty: false }} label="Start the search" />
    </form>
  );
}

function EditBriefDialog({ search, onClose }: { search: OpenSearch; onClose: () => void }) {
  const form = useBriefForm({
    clientId: search.clientId,
    brief: search,
    isOpen: true,
    onSaved: onClose,
  });
  return (
    <FormDialog
      wide
      columns={3}
      title="Edit the brief"
      label="Save brief"
      form={form}
      onClose={onClose}
    >
      <BriefFields form={form} brief={search} />
    </FormDialog>
  );
}

const overlapWords = (hours: number) => (hours === 0 ? "None needed" : `At least ${hours} h a day`);

export function BriefPanel({ search }: { search: OpenSearch }) {
  const [isEditing, setEditing] = useState(false);
  return (
    <Panel aria-label="Brief">
      <PanelHeader title="Brief">
        <button type="button" className="link min-h-control" onClick={() => setEditing(true)}>
          Edit brief
        </button>
      </PanelHeader>
      <dl className="grid gap-3 px-4 pb-5">
        {search.formerName && (
          <Fact label={`Reason for replacing ${search.formerName}`}>
            {search.reason ?? "No reason given"}
          </Fact>
        )}
        <Fact label="Skills">
          <BadgeList items={search.skills} whenEmpty="Any" />
        </Fact>
        {search.tools.length > 0 && <Fact label="Required tools">{search.tools.join(", ")}</Fact>}
        {search.languages.length > 0 && (
          <Fact label="Required languages">{search.languages.join(", ")}</Fact>
        )}
        <Fact label="Hours">
          {search.hoursPerMonth} a month, or {search.hoursPerWeek} a week
        </Fact>
        <Fact label={`Overlap with 9 to 5, ${zoneName(search.timeZone, search.openedAt)}`}>
          {overlapWords(search.overlapHours)}
        </Fact>
        <Fact label="Location">{search.isUsOnly ? "In the United States" : "Anywhere"}</Fact>
        {search.notes && <Fact label="Notes">{search.notes}</Fact>}
      </dl>
      {isEditing && <EditBriefDialog search={search} onClose={() => setEditing(false)} />}
    </Panel>
  );
}
