// Where tasks meet the handbook.
import { useQuery } from "@tanstack/react-query";
import { BookOpen, BookPlus } from "lucide-react";
import type { UseFormRegisterReturn } from "react-hook-form";
import { Link } from "react-router";
import { orpc } from "~/platform/api/queries";
import type { SideName } from "../../files/model";
import { Field } from "../controls/field";
import type { RepeatData, TaskData } from "../task/task-data";
import { useLinks } from "./use-links";

export function ProcedureLink({ repeat }: { repeat: RepeatData }) {
  const links = useLinks(repeat.clientId);
  if (!repeat.procedureId) return null;
  return (
    <Link className="ws-procedure" to={links.handbook({ procedure: repeat.procedureId })}>
      <BookOpen /> <span>Procedure: {repeat.procedureTitle}</span>
    </Link>
  );
}

export function MakeProcedureLink({ data: { task, isOpen } }: { data: TaskData }) {
  const links = useLinks(task.clientId);
  if (!isOpen || !task.completedAt) return null;
  return (
    <Link
      className="ws-button"
      data-look="quiet"
      to={links.handbook({ procedure: "new", task: task.id })}
    >
      <BookPlus /> Make a procedure
    </Link>
  );
}

type ProcedureFieldProps = {
  side: SideName;
  repeat: RepeatData;
  field: UseFormRegisterReturn;
  error?: string;
};

export function ProcedureField({ side, repeat, field, error }: ProcedureFieldProps) {
  const { clientId, procedureId, procedureTitle } = repeat;
  const query = useQuery(orpc[side].handbook.get.queryOptions({ input: { clientId } }));
  const others = query.data?.procedures.filter(
    ({ id, archivedAt }) => !archivedAt && id !== procedureId,
  );
  const failure = query.isLoadingError ? "We couldn’t load the procedures" : undefined;
  return (
    <Field wide label="Procedure" error={error ?? failure}>
      {(wiring) => (
        <select {...wiring} {...field}>
          <option value="">
            {others?.length === 0 && !procedureId ? "None in the handbook yet" : "None"}
          </option>
          {procedureId && <option value={procedureId}>{procedureTitle}</option>}
          {others?.map(({ id, title }) => (
            <option key={id} value={id}>
              {title}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}
