import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { Link } from "react-router";
import type { api, Output } from "~/platform/api/client";
import { orpc } from "~/platform/api/queries";
import { countOf } from "~/platform/text-rules";
import { Avatar } from "~/ui/avatar";
import { Badge } from "~/ui/badge";
import { buttonClass } from "~/ui/button";
import { Options, Select } from "~/ui/field";
import { useUrlParam } from "~/ui/hooks/use-url-param";
import { Panel } from "~/ui/panel";
import { EmptyState, Loaded } from "~/ui/states";
import { UrlSearch } from "~/ui/url-search";
import {
  assistantPath,
  assistantStatuses,
  assistantStatusLabels,
  photoPath,
  regionLabels,
  regions,
} from "../../model";
import { useSkillList } from "../skills/use-skill-list";
import { CertifiedBadge, formatUtilization, StatusBadge, WorkloadBar } from "./badges";

type Entry = Output<typeof api.assistants.list>["items"][number];

const freeHourSteps = ["1", "5", "10", "20", "30"];
const labelled = (values: readonly string[], label = (value: string) => value) =>
  Object.fromEntries(values.map((value) => [value, label(value)]));

function RosterRow({ assistant }: { assistant: Entry }) {
  const { id, name, email, region } = assistant;
  return (
    <tr className="hover:bg-paper">
      <th scope="row">
        <Link to={assistantPath(id)} className="flex items-center gap-3">
          <Avatar name={name} photoUrl={photoPath(assistant.photoId)} />
          <span className="min-w-0 wrap-anywhere *:block">
            <b>{name}</b>
            <small>{[region && regionLabels[region], email].filter(Boolean).join(" · ")}</small>
          </span>
        </Link>
      </th>
      <td>
        <span className="flex flex-wrap gap-1.5">
          <StatusBadge status={assistant.status} />
          <CertifiedBadge isCertified={assistant.isCertified} />
          {assistant.invitedUntil && <Badge tone="accent">Invited</Badge>}
        </span>
      </td>
      <td className="max-w-72 text-sm text-ink-soft max-xl:hidden">
        {assistant.skills.join(", ")}
      </td>
      <td data-label="Clients">{assistant.activeClients}</td>
      <td className="w-full md:w-72">
        <div className="grid grid-cols-[1fr_auto] gap-3">
          <div className="pt-1.5">
            <WorkloadBar {...assistant} />
          </div>
          <b className="min-w-9 text-right">{formatUtilization(assistant)}</b>
        </div>
      </td>
    </tr>
  );
}

type FilterProps = { label: string; param: string; all: string; labels: Record<string, string> };

function Filter({ label, param, all, labels }: FilterProps) {
  const [value, setValue] = useUrlParam(param);
  return (
    <Select
      aria-label={label}
      className="max-md:flex-[1_0_40%] md:max-w-40"
      value={value ?? ""}
      onChange={(event) => setValue(event.target.value)}
    >
      <option value="">{all}</option>
      <Options labels={labels} />
    </Select>
  );
}

export function Roster() {
  const filter = {
    q: useUrlParam("q")[0],
    status: useUrlParam("status", assistantStatuses)[0],
    skill: useUrlParam("skill")[0],
    certification: useUrlParam("certification")[0],
    minFreeHours: useUrlParam("free", freeHourSteps)[0],
    region: useUrlParam("region", regions)[0],
  };
  const query = useQuery(
    orpc.assistants.list.queryOptions({ input: filter, placeholderData: keepPreviousData }),
  );
  const certifications = {
    any: "Certified",
    none: "Not certified",
    ...labelled(query.data?.certifications ?? []),
  };
  const skills = useSkillList().data?.skills ?? [];
  const free = labelled(freeHourSteps, (hours) => `${hours}+ h free`);

  return (
    <Panel>
      <div className="flex flex-wrap items-center gap-2 p-4">
        <UrlSearch label="Search assistants" className="w-full md:w-52" />
        <Filter label="Status" param="status" all="Any status" labels={assistantStatusLabels} />
        <Filter label="Skill" param="skill" all="Any skill" labels={labelled(skills)} />
        <Filter
          label="Certification"
          param="certification"
          all="Certified or not"
          labels={certifications}
        />
        <Filter label="Free hours" param="free" all="Any free hours" labels={free} />
        <Filter label="Region" param="region" all="Any region" labels={regionLabels} />
        <small role="status" className="ml-auto">
          {query.data && countOf(query.data.items.length, "assistant")}
        </small>
      </div>
      <Loaded query={query} what="your assistants">
        {({ items }) =>
          items.length === 0 ? (
            <NoAssistants isFiltered={Object.values(filter).some(Boolean)} />
          ) : (
            <table className="data-table">
              <thead>
                <tr>
                  <th scope="col">Assistant</th>
                  <th scope="col">Status</th>
                  <th scope="col" className="max-xl:hidden">
                    Skills
                  </th>
                  <th scope="col">Clients</th>
                  <th scope="col">Utilization</th>
                </tr>
              </thead>
              <tbody>
                {items.map((assistant) => (
                  <RosterRow key={assistant.id} assistant={assistant} />
                ))}
              </tbody>
            </table>
          )
        }
      </Loaded>
    </Panel>
  );
}

function NoAssistants({ isFiltered }: { isFiltered: boolean }) {
  return isFiltered ? (
    <EmptyState title="No assistants match" hint="Try fewer words, or fewer filters.">
      <Link to="." className={buttonClass()}>
        Clear filters
      </Link>
    </EmptyState>
  ) : (
    <EmptyState title="No assistants yet" hint="Invite someone you know, or accept an applicant.">
      <Link to="?tab=applicants" className={buttonClass()}>
        See applicants
      </Link>
    </EmptyState>
  );
}
