import { useQuery } from "@tanstack/react-query";
import { Download } from "lucide-react";
import { useNavigate } from "react-router";
import { formatDays } from "~/features/hours/model";
import { orpc } from "~/platform/api/queries";
import { countOf } from "~/platform/text-rules";
import { buttonClass } from "~/ui/button";
import { Dialog } from "~/ui/dialog";
import { DownloadLink } from "~/ui/download-link";
import { EmptyState, Loaded } from "~/ui/states";
import { SheetTable } from "./sheet-table";
import { useAsked } from "./use-asked";

export function RecordsDialog({ recordsKey: key }: { recordsKey: string }) {
  const { asked, narrowing, pathWith, csvPathWith } = useAsked();
  const navigate = useNavigate();
  const query = useQuery(
    orpc.insights.listRecords.queryOptions({ input: { ...asked, ...narrowing, key } }),
  );
  const title = [query.data?.label ?? "Records", narrowing.source, narrowing.campaign];
  return (
    <Dialog
      wide
      title={title.filter(Boolean).join(": ")}
      description={query.data?.definition}
      onClose={() => void navigate(pathWith({}), { preventScrollReset: true, replace: true })}
    >
      <Loaded query={query} what="the records">
        {({ range, columns, rows, hasMore }) =>
          rows.length === 0 ? (
            <EmptyState title="No records in this range" hint={formatDays(range)} />
          ) : (
            <>
              <div className="flex flex-wrap items-center justify-between gap-2">
                <small>
                  {formatDays(range)} · {hasMore && "The first "}
                  {countOf(rows.length, "record")}
                  {hasMore && ". The CSV includes all records."}
                </small>
                <DownloadLink href={csvPathWith({ ...narrowing, key })} className={buttonClass()}>
                  <Download /> Export CSV
                </DownloadLink>
              </div>
              <div className="-mx-5 -mb-3">
                <SheetTable columns={columns} rows={rows} />
              </div>
            </>
          )
        }
      </Loaded>
    </Dialog>
  );
}
