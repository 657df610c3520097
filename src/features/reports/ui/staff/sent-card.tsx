import { Pencil } from "lucide-react";
import { useState } from "react";
import { api } from "~/platform/api/client";
import { Button } from "~/ui/button";
import { Field, Textarea } from "~/ui/field";
import { FormDialog } from "~/ui/form-dialog";
import { useApiForm } from "~/ui/hooks/use-api-form";
import type { DailyReport } from "../../daily/schemas";
import { reportLimits } from "../../model";
import { DailyCard } from "../cards/daily-card";
import { useReader } from "./use-reader";

function LineDialog({ report, onClose }: { report: DailyReport; onClose: () => void }) {
  const form = useApiForm({
    values: { line: report.line },
    draft: `report-line:${report.id}`,
    edit: (edit) => api.reports.editLine({ ...edit, id: report.id }),
    onSaved: onClose,
  });
  return (
    <FormDialog
      title="Edit your line"
      description="The report is marked as edited. An email that has already gone out is not sent again."
      label="Save line"
      {...{ form, onClose }}
    >
      <Field
        label="Your line"
        hint={`Up to ${reportLimits.line.toLocaleString("en-US")} characters.`}
        error={form.errorOf("line")}
      >
        <Textarea rows={3} {...form.register("line")} />
      </Field>
    </FormDialog>
  );
}

export function SentCard({ report }: { report: DailyReport }) {
  const [isEditing, setEditing] = useState(false);
  const edit = (
    <Button onClick={() => setEditing(true)}>
      <Pencil /> Edit line
    </Button>
  );
  return (
    <>
      <DailyCard report={report} reader={useReader()} action={report.isMine && edit} />
      {isEditing && <LineDialog report={report} onClose={() => setEditing(false)} />}
    </>
  );
}
