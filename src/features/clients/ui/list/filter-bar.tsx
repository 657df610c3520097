import { useQuery } from "@tanstack/react-query";
import clsx from "clsx";
import { ListFilter } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link } from "react-router";
import { orpc } from "~/platform/api/queries";
import { Badge } from "~/ui/badge";
import { Button } from "~/ui/button";
import { Field, Input, Options, Select } from "~/ui/field";
import { useUrlParam } from "~/ui/hooks/use-url-param";
import { ErrorState } from "~/ui/states";
import { UrlSearch } from "~/ui/url-search";
import { type ClientSort, NO_ASSISTANT, priorityLabels, stageLabels } from "../../model";
import { useClientFilter } from "./use-client-filter";

const sortLabels: Record<ClientSort, string> = {
  newest: "Newest first",
  oldest: "Oldest first",
  name: "Name, A to Z",
  name_reversed: "Name, Z to A",
  stage: "Earliest stage first",
  stage_reversed: "Latest stage first",
  priority: "High priority first",
  priority_reversed: "Low priority first",
};

type FilterName = keyof ReturnType<typeof useClientFilter>["filter"];
type ChoiceProps = { name: FilterName; labels: Record<string, string>; label?: string };

function Choice({ name, labels, label }: ChoiceProps) {
  const [, setValue] = useUrlParam(name);
  const value = useClientFilter().filter[name];
  return (
    <Select
      aria-label={label}
      className="max-md:flex-[1_0_40%]"
      value={value ?? ""}
      onChange={(event) => setValue(event.target.value)}
    >
      <Options labels={labels} />
      {value && !Object.hasOwn(labels, value) && (
        <option value={value}>{name === "source" ? value : "Another assistant"}</option>
      )}
    </Select>
  );
}

function DateBound({ name, label }: { name: "from" | "to"; label: string }) {
  const [value, setValue] = useUrlParam(name);
  // The address follows a moment later, which would reset a year that is half typed.
  const [typed, setTyped] = useState<string | null>(null);
  return (
    <Field label={label}>
      <Input
        type="date"
        max="2999-12-31"
        value={typed ?? value ?? ""}
        onBlur={() => setTyped(null)}
        onChange={({ target }) => {
          setTyped(target.value);
          setValue(target.value);
        }}
      />
    </Field>
  );
}

function MoreFilters({ isTable }: { isTable: boolean }) {
  const choices = useQuery(orpc.clients.filterChoices.queryOptions());
  const { sources = [], assistants = [] } = choices.data ?? {};
  if (choices.isLoadingError) {
    return <ErrorState title="We couldn’t load the filters" onRetry={choices.refetch} />;
  }
  return (
    <div className="grid grid-cols-2 gap-2 md:grid-cols-3 xl:grid-cols-6">
      <Field label="Assistant">
        <Choice
          name="assistant"
          labels={{
            "": "Anyone",
            [NO_ASSISTANT]: "Unassigned",
            ...Object.fromEntries(assistants.map(({ id, name }) => [id, name])),
          }}
        />
      </Field>
      <Field label="Source">
        <Choice
          name="source"
          labels={{ "": "Any", ...Object.fromEntries(sources.map((source) => [source, source])) }}
        />
      </Field>
      <DateBound name="from" label="First contact from" />
      <DateBound name="to" label="First contact to" />
      <Field label="Archived">
        <Choice
          name="archived"
          labels={{ "": "Hidden", include: "Included", only: "Only archived" }}
        />
      </Field>
      {isTable && (
        <Field label="Sort by">
          <Choice name="sort" labels={sortLabels} />
        </Field>
      )}
    </div>
  );
}

type FilterBarProps = { isTable: boolean; className?: string; children: ReactNode };

/** The board has no use for a stage or an order. `children` say how many clients match. */
export function FilterBar({ isTable, className, children }: FilterBarProps) {
  const { filter, isFiltered, unfilteredPath } = useClientFilter();
  const { assistant, source, from, to, archived } = filter;
  const moreCount = [assistant, source, from, to, archived].filter(Boolean).length;
  const [isOpen, setOpen] = useState(moreCount > 0);

  return (
    <div className={clsx("grid grid-cols-1 gap-3", className)}>
      <div className="flex flex-wrap items-center gap-2">
        <UrlSearch label="Search clients" className="w-full md:w-72" />
        {isTable && (
          <Choice name="stage" label="Stage" labels={{ "": "All stages", ...stageLabels }} />
        )}
        <Choice
          name="priority"
          label="Priority"
          labels={{ "": "All priorities", ...priorityLabels }}
        />
        <Button aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          <ListFilter /> More filters {moreCount > 0 && <Badge>{moreCount}</Badge>}
        </Button>
        {isFiltered && (
          <Link to={unfilteredPath} className="link p-1">
            Clear
          </Link>
        )}
        <small role="status" className="ml-auto">
          {children}
        </small>
      </div>
      {isOpen && <MoreFilters isTable={isTable} />}
    </div>
  );
}
