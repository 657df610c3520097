import { useQuery } from "@tanstack/react-query";
import type { ComponentProps } from "react";
import { orpc } from "~/platform/api/queries";
import { Field, Options, Select } from "~/ui/field";
import { Loaded } from "~/ui/states";

type CandidateFieldProps = ComponentProps<typeof Select> & { error?: string };

export function CandidateField({ error, ...select }: CandidateFieldProps) {
  const query = useQuery(orpc.booking.calls.listCandidates.queryOptions());
  return (
    <Loaded query={query} what="the assistants">
      {(candidates) => (
        <Field label="Candidate" hint="The candidate gets an invitation too." error={error}>
          <Select {...select}>
            <option value="">Invite no candidate</option>
            <Options labels={Object.fromEntries(candidates.map(({ id, name }) => [id, name]))} />
          </Select>
        </Field>
      )}
    </Loaded>
  );
}
