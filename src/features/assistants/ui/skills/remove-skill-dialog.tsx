import { useQuery } from "@tanstack/react-query";
import { api, type Output } from "~/platform/api/client";
import { orpc } from "~/platform/api/queries";
import { countOf, listOf } from "~/platform/text-rules";
import { Field, Select } from "~/ui/field";
import { FormDialog } from "~/ui/form-dialog";
import { useApiForm } from "~/ui/hooks/use-api-form";
import { Fact } from "~/ui/panel";
import { Loaded } from "~/ui/states";
import { toasts } from "~/ui/toasts";
import { useSkillList } from "./use-skill-list";

const NAMES_SHOWN = 12;

function someOf(names: string[]): string {
  const more = names.length - NAMES_SHOWN;
  return listOf(more > 0 ? [...names.slice(0, NAMES_SHOWN), `${more} more`] : names);
}

function Uses({ uses }: { uses: Output<typeof api.skills.findUses> }) {
  const groups = [
    [countOf(uses.assistants.length, "assistant"), uses.assistants],
    [countOf(uses.applicants.length, "application"), uses.applicants],
    [countOf(uses.searchingClients.length, "open search", "open searches"), uses.searchingClients],
  ] as const;
  return (
    <dl className="grid gap-3">
      {groups.map(
        ([label, names]) =>
          names.length > 0 && (
            <Fact key={label} label={label}>
              {someOf(names)}
            </Fact>
          ),
      )}
      {uses.pastSearches > 0 && (
        <Fact label={countOf(uses.pastSearches, "past search", "past searches")}>
          Counted in the demand for each skill, under Analytics
        </Fact>
      )}
    </dl>
  );
}

export function RemoveSkillDialog({ skill, onClose }: { skill: string; onClose: () => void }) {
  const others = useSkillList().data?.skills.filter((one) => one !== skill) ?? [];
  const query = useQuery(orpc.skills.findUses.queryOptions({ input: { name: skill } }));
  const form = useApiForm({
    values: { replacement: "" },
    submit: ({ replacement }) =>
      api.skills.remove({ name: skill, replacement, usesSeen: query.data?.total ?? 0 }),
    onSaved: toasts("Skill removed", onClose).onSuccess,
    onFailed: () => void query.refetch(),
  });
  return (
    <FormDialog
      title={`Remove “${skill}”?`}
      label="Remove skill"
      variant="danger"
      canSubmit={query.data !== undefined}
      form={form}
      onClose={onClose}
    >
      <Loaded query={query} what="where this skill is used">
        {(uses) =>
          uses.total === 0 ? (
            <p>No profile, application or brief has this skill.</p>
          ) : (
            <>
              <p>It is taken off all of these. This cannot be undone.</p>
              <Uses uses={uses} />
              <Field label="Give them another skill instead" error={form.errorOf("replacement")}>
                <Select {...form.register("replacement")}>
                  <option value="">No other skill</option>
                  {others.map((other) => (
                    <option key={other}>{other}</option>
                  ))}
                </Select>
              </Field>
            </>
          )
        }
      </Loaded>
    </FormDialog>
  );
}
