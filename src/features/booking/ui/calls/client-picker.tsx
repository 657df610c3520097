import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { orpc } from "~/platform/api/queries";
import { fullName } from "~/platform/text-rules";
import { Button } from "~/ui/button";
import { Field, SearchInput } from "~/ui/field";
import { Loaded } from "~/ui/states";

const SHOWN = 4;

export function ClientPicker({
  error,
  onChange,
}: {
  error?: string;
  onChange: (id: string) => void;
}) {
  const [q, setQ] = useState("");
  const [chosenName, setChosenName] = useState<string | null>(null);
  const query = useQuery(
    orpc.clients.list.queryOptions({ input: { q }, placeholderData: keepPreviousData }),
  );

  function choose(id: string, name: string | null) {
    setChosenName(name);
    onChange(id);
  }

  if (chosenName !== null) {
    return (
      <div className="flex items-center gap-2 rounded-md bg-paper px-3 py-2">
        <b className="min-w-0 flex-1 wrap-anywhere">With {chosenName}</b>
        <Button autoFocus onClick={() => choose("", null)}>
          Change client
        </Button>
      </div>
    );
  }
  return (
    <div>
      <Field label="Client" error={error}>
        <SearchInput
          autoFocus
          placeholder="Name, business or email"
          value={q}
          onChange={(event) => setQ(event.target.value)}
        />
      </Field>
      <Loaded query={query} what="the clients">
        {({ items }) => (
          <ul aria-label="Matching clients" className="mt-1">
            {items.length === 0 && (
              <li className="p-2 text-ink-muted">
                No client found. Add the client in the CRM first.
              </li>
            )}
            {items.slice(0, SHOWN).map((client) => (
              <li key={client.id}>
                <button
                  type="button"
                  className="h-control w-full truncate rounded-sm px-2 text-left hover:bg-neutral-tint"
                  onClick={() => choose(client.id, fullName(client))}
                >
                  <b>{fullName(client)}</b> <small>{client.businessName ?? client.email}</small>
                </button>
              </li>
            ))}
          </ul>
        )}
      </Loaded>
    </div>
  );
}
