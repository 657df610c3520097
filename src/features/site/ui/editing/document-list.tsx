import { useQuery } from "@tanstack/react-query";
import { ChevronRight } from "lucide-react";
import { href, Link } from "react-router";
import { useMe } from "~/features/accounts/ui/session/session";
import { orpc } from "~/platform/api/queries";
import { may } from "~/platform/permissions";
import { Badge } from "~/ui/badge";
import { LocalDate } from "~/ui/local-time";
import { Panel, PanelHeader } from "~/ui/panel";
import { Loaded } from "~/ui/states";
import type { DocumentKey } from "../../content/originals";
import { pageKeys } from "../../pages";
import { describeDocument, documentPath, sharedKeys } from "./labels";

const rowClass =
  "flex min-h-14 items-center gap-2 border-t px-4 py-2 -outline-offset-2 hover:bg-paper";

function Row({
  to,
  name,
  note,
  editedAt,
}: {
  to: string;
  name: string;
  note: string;
  editedAt?: Date;
}) {
  return (
    <li className="min-w-0">
      <Link to={to} className={rowClass}>
        <span className="min-w-0 flex-1 *:block">
          <b>{name}</b>
          <small className="truncate">{note}</small>
        </span>
        {editedAt && (
          <Badge tone="accent">
            Edited <LocalDate at={editedAt} />
          </Badge>
        )}
        <ChevronRight className="text-ink-muted" />
      </Link>
    </li>
  );
}

export function DocumentList() {
  const mayEditAgency = may(useMe(), "administration");
  const query = useQuery(orpc.site.listEdited.queryOptions());
  return (
    <Panel className="overflow-hidden">
      <Loaded query={query} what="your pages">
        {(edited) => {
          const row = (key: DocumentKey) => (
            <Row
              key={key}
              to={documentPath(key)}
              {...describeDocument(key)}
              editedAt={edited.find((each) => each.key === key)?.updatedAt}
            />
          );
          return (
            <>
              <PanelHeader title="Shared by all pages" />
              <ul className="grid md:grid-cols-2">
                {mayEditAgency && (
                  <Row
                    to={href("/admin/settings")}
                    name="Name and contact details"
                    note="Agency name, contact email, Instagram and LinkedIn"
                  />
                )}
                {sharedKeys.map(row)}
              </ul>
              <PanelHeader title="Pages" note="Text, photos, questions and videos" />
              <ul className="grid md:grid-cols-2">{pageKeys.map(row)}</ul>
            </>
          );
        }}
      </Loaded>
    </Panel>
  );
}
