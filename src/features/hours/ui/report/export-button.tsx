import { useMutation } from "@tanstack/react-query";
import { Download } from "lucide-react";
import { orpc } from "~/platform/api/queries";
import { Button } from "~/ui/button";
import { savesFile } from "./save-file";
import type { TimeFilter } from "./time-table";

export function ExportButton({ filter }: { filter: TimeFilter }) {
  const download = useMutation(orpc.hours.report.export.mutationOptions(savesFile));
  return (
    <Button disabled={download.isPending} onClick={() => download.mutate(filter)}>
      <Download /> {download.isPending ? "Exporting…" : "Export CSV"}
    </Button>
  );
}
