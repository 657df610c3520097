import { useQuery } from "@tanstack/react-query";
import { orpc } from "~/platform/api/queries";

/** Everyone on the roster, after a blank choice with that label. */
export function AssistantOptions({ blank }: { blank: string }) {
  const roster = useQuery(orpc.assistants.listNames.queryOptions());
  return (
    <>
      <option value="">{roster.isLoadingError ? "We couldn’t load your assistants" : blank}</option>
      {roster.data?.map(({ id, name }) => (
        <option key={id} value={id}>
          {name}
        </option>
      ))}
    </>
  );
}
