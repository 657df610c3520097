import { useInfiniteQuery, useQuery } from "@tanstack/react-query";
import { href, Link } from "react-router";
import type { api, Output } from "~/platform/api/client";
import { byCursor, orpc } from "~/platform/api/queries";
import { Badge } from "~/ui/badge";
import { buttonClass } from "~/ui/button";
import { Options, Select } from "~/ui/field";
import { useUrlParam } from "~/ui/hooks/use-url-param";
import { LocalDateTime, viewerZoneName } from "~/ui/local-time";
import { Panel, PanelHeader } from "~/ui/panel";
import { EmptyState, Loaded, ShowMore } from "~/ui/states";
import type { Tone } from "~/ui/tone";
import { type AuditKind, auditKindLabels, auditKinds } from "../../model";

const tones: Partial<Record<AuditKind, Tone>> = {
  exports: "warning",
  erasures: "danger",
  money: "success",
  roles: "info",
};

function EntryRow({ entry }: { entry: Output<typeof api.audit.list>["items"][number] }) {
  const { description, subject, details, actorName, kind, at } = entry;
  return (
    <tr>
      <th scope="row" className="wrap-anywhere">
        <b>{description}</b>
        {subject && " · "}
        {subject?.link ? (
          <Link to={subject.link} className="underline decoration-line-control underline-offset-3">
            {subject.name}
          </Link>
        ) : (
          subject?.name
        )}
        {details.length > 0 && <small className="block">{details.join(" · ")}</small>}
      </th>
      <td className="max-md:text-sm md:w-44">
        {actorName ?? <span className="text-ink-muted">Not a staff member</span>}
      </td>
      <td className="max-md:hidden md:w-44">
        <Badge tone={tones[kind]}>{auditKindLabels[kind]}</Badge>
      </td>
      <td className="whitespace-nowrap text-ink-muted max-md:text-sm md:w-52">
        <LocalDateTime at={at} />
      </td>
    </tr>
  );
}

export function AuditLog() {
  const [kind, setKind] = useUrlParam("kind", auditKinds);
  const [personId, setPersonId] = useUrlParam("person");
  const team = useQuery(orpc.team.list.queryOptions());
  const query = useInfiniteQuery(
    orpc.audit.list.infiniteOptions({
      ...byCursor,
      input: (cursor: number | null) => ({ kind, personId, cursor }),
      staleTime: 0,
    }),
  );

  return (
    <Panel>
      <PanelHeader title="Audit log" note={viewerZoneName()}>
        <div className="grid grid-cols-2 gap-2 md:w-100">
          <Select
            aria-label="Kind"
            value={kind ?? ""}
            onChange={(event) => setKind(event.target.value)}
          >
            <Options labels={{ "": "All kinds", ...auditKindLabels }} />
          </Select>
          <Select
            aria-label="Person"
            value={personId ?? ""}
            onChange={(event) => setPersonId(event.target.value)}
          >
            <option value="">Everyone</option>
            {team.data?.people.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </Select>
        </div>
      </PanelHeader>
      <Loaded query={query} what="the audit log">
        {({ pages }) =>
          pages[0]?.items.length ? (
            <table aria-label="Audit log" className="data-table">
              <thead className="border-t">
                <tr>
                  <th>What</th>
                  <th>By</th>
                  <th className="max-md:hidden">Kind</th>
                  <th>When</th>
                </tr>
              </thead>
              <tbody>
                {pages
                  .flatMap((page) => page.items)
                  .map((entry) => (
                    <EntryRow key={entry.id} entry={entry} />
                  ))}
              </tbody>
            </table>
          ) : (
            <EmptyState
              title="No matching entries"
              hint="Sign-ins, exports, erasures and changes to roles, money and settings are recorded here."
            >
              <Link to={href("/admin/settings/audit")} className={buttonClass()}>
                Show everything
              </Link>
            </EmptyState>
          )
        }
      </Loaded>
      <ShowMore query={query} label="Show older" />
    </Panel>
  );
}
