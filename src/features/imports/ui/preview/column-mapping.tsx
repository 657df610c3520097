import { Button } from "~/ui/button";
import { Field, Options, Select } from "~/ui/field";
import { Panel, PanelHeader } from "~/ui/panel";
import { countOf } from "~/platform/text-rules";
import { type Choices, IGNORE, INTO_NOTE } from "../../model";

type Props = {
  columns: { index: number; header: string; use: string; samples: string[] }[];
  fieldLabels: Record<string, string>;
  keepsNotes: boolean;
  chosen: Choices["columns"];
  onChoose: (uses: Choices["columns"]) => void;
};

export function ColumnMapping({ columns, fieldLabels, keepsNotes, chosen, onChoose }: Props) {
  const filled = columns
    .filter(({ samples }) => samples.length > 0)
    .map((column) => ({ ...column, use: chosen[column.index] ?? column.use }));
  const leftOut = filled.filter(({ use }) => use === IGNORE);
  const emptyCount = columns.length - filled.length;

  return (
    <Panel>
      <PanelHeader
        title="Columns"
        note={emptyCount > 0 ? `${emptyCount} empty, not shown` : undefined}
      />
      {keepsNotes && leftOut.length > 0 && (
        <div className="flex flex-wrap items-center justify-between gap-2 border-t bg-paper px-4 py-2.5">
          <span className="text-ink-soft">{countOf(leftOut.length, "column")} left out</span>
          <Button
            onClick={() =>
              onChoose(Object.fromEntries(leftOut.map(({ index }) => [index, INTO_NOTE])))
            }
          >
            Keep in notes
          </Button>
        </div>
      )}
      <div className="grid grid-cols-1 gap-3 border-t p-4 wrap-anywhere sm:max-xl:grid-cols-2">
        {filled.map(({ index, header, use, samples }) => (
          <Field
            key={index}
            label={header}
            hint={<span className="block truncate">{samples.join(" · ")}</span>}
          >
            <Select
              dot={use === IGNORE ? "warning" : "success"}
              value={use}
              onChange={(event) => onChoose({ [index]: event.target.value })}
            >
              <option value={IGNORE}>Leave out</option>
              {keepsNotes && <option value={INTO_NOTE}>Keep in notes, with its heading</option>}
              <optgroup label="Fields">
                <Options labels={fieldLabels} />
              </optgroup>
            </Select>
          </Field>
        ))}
      </div>
    </Panel>
  );
}
