import { Field, Options, Select } from "~/ui/field";
import { Panel } from "~/ui/panel";
import { encodingLabels, type TextSample } from "../../model";

type Props = {
  /** Null where the file could not be read in the chosen encoding. */
  sample: TextSample | null;
  chosen: string | undefined;
  onChoose: (encoding: string) => void;
};

export function FileText({ sample, chosen, onChoose }: Props) {
  return (
    <Panel aria-label="The file’s text" className="flex gap-x-6 gap-y-3 p-4 max-md:flex-col">
      {sample && (
        <div className="min-w-0 flex-1">
          <h2 className="mb-1.5 font-semibold">How the text reads</h2>
          <ul className="rounded-md bg-paper px-3 py-2 text-sm wrap-anywhere text-ink-soft">
            {sample.lines.map((line, at) => (
              <li key={at}>{line}</li>
            ))}
          </ul>
        </div>
      )}
      <div className="flex-none md:w-72">
        <Field
          label="Encoding"
          hint={
            sample?.isMarked
              ? "This file names its own encoding."
              : "If names or accents look wrong, choose another."
          }
        >
          <Select
            disabled={sample?.isMarked}
            value={chosen ?? sample?.encoding}
            onChange={(event) => onChoose(event.target.value)}
          >
            <Options labels={encodingLabels} />
          </Select>
        </Field>
      </div>
    </Panel>
  );
}
