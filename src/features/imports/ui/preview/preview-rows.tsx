import { TriangleAlert } from "lucide-react";
import { useState } from "react";
import { Badge } from "~/ui/badge";
import { Button } from "~/ui/button";
import { useUrlParam } from "~/ui/hooks/use-url-param";
import { Panel } from "~/ui/panel";
import { EmptyState } from "~/ui/states";
import { Tabs } from "~/ui/tabs";
import { type ImportKind, outcomes, PREVIEW_ROWS } from "../../model";
import { useStepSearch } from "../runs/kinds";
import { grouped, outcomeLooks, type Preview } from "./labels";

const PAGE_SIZE = 25;
const views = [...outcomes, "warned"] as const;

function PreviewRow({ row }: { row: Preview["rows"][number] }) {
  const { planned, tone } = outcomeLooks[row.outcome];
  return (
    <li className="flex gap-x-3 border-t px-4 py-3 first:border-t-0 max-md:flex-col">
      <small className="w-20 flex-none pt-0.5 tabular-nums">Row {row.number}</small>
      <div className="grid min-w-0 flex-1 gap-1 wrap-anywhere">
        <div className="flex items-start gap-2">
          <p className="min-w-0 flex-1">
            <b className="mr-1">{row.title || "No name"}</b> <small>{row.subtitle}</small>
          </p>
          <span className="flex flex-none gap-1">
            {row.isArchived && <Badge tone="warning">Archived</Badge>}
            <Badge tone={tone}>{planned}</Badge>
          </span>
        </div>
        {row.outcome !== "created" && (
          <p
            className={
              row.outcome === "refused"
                ? "text-sm font-medium text-danger"
                : "text-sm text-ink-soft"
            }
          >
            {row.reason}
          </p>
        )}
        {row.facts.length > 0 && (
          <ul className="flex flex-wrap gap-x-4 gap-y-0.5 text-sm">
            {row.facts.map(({ label, value, was }) => (
              <li key={label}>
                <span className="text-ink-muted">{label}</span>{" "}
                {was && (
                  <>
                    <del className="text-ink-muted">{was}</del> →{" "}
                  </>
                )}
                {value}
              </li>
            ))}
          </ul>
        )}
        {row.warnings.map((warning) => (
          <p key={warning} className="flex gap-1.5 text-sm text-warning">
            <TriangleAlert className="mt-0.5 size-3.5" /> {warning}
          </p>
        ))}
      </div>
    </li>
  );
}

type Props = Pick<Preview, "rows" | "counts"> & { kind: ImportKind };

export function PreviewRows({ kind, rows, counts }: Props) {
  const searchFor = useStepSearch();
  const [view] = useUrlParam("rows", views);
  const [shownCount, setShownCount] = useState(PAGE_SIZE);
  const total = view ? counts[view] : outcomes.reduce((sum, outcome) => sum + counts[outcome], 0);
  const listed = rows
    .filter((row) => !view || (view === "warned" ? row.warnings.length > 0 : row.outcome === view))
    .slice(0, PREVIEW_ROWS);
  const shown = listed.slice(0, shownCount);

  return (
    <Panel aria-label="Preview">
      <div className="pt-1 *:px-4">
        <Tabs
          label="Rows to show"
          tabs={[
            { label: "All rows", to: searchFor(), isCurrent: view === null },
            ...views
              .filter((name) => name !== "updated" || kind === "clients")
              .map((name) => ({
                label: name === "warned" ? "Warnings" : outcomeLooks[name].planned,
                to: searchFor({ rows: name }),
                isCurrent: view === name,
                count: counts[name],
              })),
          ]}
        />
      </div>
      {shown.length === 0 && <EmptyState title="No rows of this kind" />}
      <ul aria-label="Rows">
        {shown.map((row) => (
          <PreviewRow key={row.number} row={row} />
        ))}
      </ul>
      {shown.length < total && (
        <div className="flex flex-wrap items-center justify-center gap-3 border-t p-3">
          <small>
            The first {shown.length} of {grouped(total)} rows
          </small>
          {shown.length < listed.length && (
            <Button onClick={() => setShownCount(shownCount + 4 * PAGE_SIZE)}>Show more</Button>
          )}
        </div>
      )}
    </Panel>
  );
}
