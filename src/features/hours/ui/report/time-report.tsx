import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { useMe } from "~/features/accounts/ui/session/session";
import { useAgency } from "~/features/settings/ui/agency/use-agency";
import { orpc } from "~/platform/api/queries";
import { may } from "~/platform/permissions";
import { addDays } from "~/platform/time/dates";
import { dateIn, zoneName } from "~/platform/time/format";
import { Field, Input, Options, Select } from "~/ui/field";
import { useNow } from "~/ui/hooks/use-now";
import { useUrlParam } from "~/ui/hooks/use-url-param";
import { Panel, PanelBody, PanelHeader } from "~/ui/panel";
import { Loaded } from "~/ui/states";
import { formatHours } from "../../duration";
import { AssistantOptions } from "./assistant-options";
import { Figures } from "./figures";
import { useDateParam } from "../week/use-week";
import { ExportButton } from "./export-button";
import { TimeTable } from "./time-table";

const kinds = {
  "": "Everything",
  pending: "Not approved",
  unbilled: "Unbilled",
  adjustments: "Adjustments",
};

const { pending, ...approvedKinds } = kinds;

type DateFieldProps = {
  label: string;
  date: string;
  error?: string;
  onChange: (date: string) => void;
};

/** A date that is half typed stays in the field, and reaches the address once it is whole. */
function DateField({ label, date, error, onChange }: DateFieldProps) {
  const [typed, setTyped] = useState<string | null>(null);
  return (
    <Field label={label} error={error}>
      <Input
        type="date"
        value={typed ?? date}
        onBlur={() => setTyped(null)}
        onChange={({ target }) => {
          setTyped(target.value);
          if (target.value.startsWith("20")) onChange(target.value);
        }}
      />
    </Field>
  );
}

/** Every entry between two dates: everyone's, or one client's. It opens on the days from `since`. */
export function TimeReport({ clientId, since }: { clientId?: string; since?: string }) {
  const { timeZone } = useAgency();
  const now = useNow();
  const seesPending = may(useMe(), "hours");
  const today = dateIn(now, timeZone);
  const [from, setFrom] = useDateParam("from");
  const [to, setTo] = useDateParam("to");
  const [assistantId, setAssistantId] = useUrlParam("assistant");
  const [only, setOnly] = useUrlParam("only", ["pending", "unbilled", "adjustments"]);
  const filter = {
    from: from ?? since ?? addDays(today, -30),
    to: to ?? today,
    assistantId,
    clientId,
    only,
  };
  const totals = useQuery(orpc.hours.report.sum.queryOptions({ input: filter }));

  return (
    <Panel id="entries">
      <PanelHeader
        title={seesPending ? "Entries" : "Approved entries"}
        note={`Days in ${zoneName(timeZone, now)}`}
      >
        <ExportButton filter={filter} />
      </PanelHeader>
      <PanelBody className="grid grid-cols-2 gap-3 lg:grid-cols-4">
        <DateField label="From" date={filter.from} onChange={setFrom} />
        <DateField
          label="To"
          date={filter.to}
          error={filter.to < filter.from ? "Choose a date on or after the From date" : undefined}
          onChange={setTo}
        />
        <Field label="Assistant">
          <Select value={assistantId ?? ""} onChange={({ target }) => setAssistantId(target.value)}>
            <AssistantOptions blank="Everyone" />
          </Select>
        </Field>
        <Field label="Show">
          <Select value={only ?? ""} onChange={({ target }) => setOnly(target.value)}>
            <Options labels={seesPending ? kinds : approvedKinds} />
          </Select>
        </Field>
      </PanelBody>
      <Loaded query={totals} what="the totals">
        {({ minutes, pendingMinutes, unbilledMinutes }) => (
          <Figures
            figures={{
              ...(seesPending
                ? { Logged: formatHours(minutes), "Not approved": formatHours(pendingMinutes) }
                : { Approved: formatHours(minutes) }),
              "Unbilled (no agreement, or paused)": formatHours(unbilledMinutes),
            }}
          />
        )}
      </Loaded>
      <TimeTable filter={filter} />
    </Panel>
  );
}
