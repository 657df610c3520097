import { Download } from "lucide-react";
import { href } from "react-router";
import { buttonClass } from "~/ui/button";
import { DownloadLink } from "~/ui/download-link";
import type { TimeFilter } from "./time-table";

export function ExportButton({ filter }: { filter: TimeFilter }) {
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(filter)) if (value) query.set(name, value);
  return (
    <DownloadLink href={`${href("/admin/hours/export.csv")}?${query}`} className={buttonClass()}>
      <Download /> Export CSV
    </DownloadLink>
  );
}
