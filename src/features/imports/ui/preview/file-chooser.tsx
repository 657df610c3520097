import clsx from "clsx";
import { FileSpreadsheet } from "lucide-react";
import { type DragEvent, useState } from "react";
import { buttonClass } from "~/ui/button";
import { FieldError } from "~/ui/field";
import { Panel } from "~/ui/panel";
import { fileLimits, tooLargeMessage } from "../../model";

export function FileChooser({ hint, onChoose }: { hint: string; onChoose: (file: File) => void }) {
  const [isOver, setIsOver] = useState(false);
  const [problem, setProblem] = useState<string | null>(null);

  async function take(files: FileList | null) {
    const [file, another] = files ?? [];
    if (!file) return;
    if (another) setProblem("Choose one file at a time.");
    else if (file.size > fileLimits.megabytes * 1024 * 1024) setProblem(tooLargeMessage);
    else {
      // A copy, so that what is imported is what was previewed, even if the file is saved again.
      const bytes = await file.arrayBuffer().catch(() => null);
      if (bytes) onChoose(new File([bytes], file.name));
      else setProblem("We couldn’t open this. Choose a file, not a folder.");
    }
  }

  function hover(event: DragEvent) {
    event.preventDefault();
    setIsOver(event.type === "dragover");
  }

  return (
    <Panel className="p-4">
      <div
        className={clsx(
          "grid justify-items-center gap-1 rounded-md border border-dashed px-5 py-10 text-center transition",
          isOver ? "border-accent bg-accent-tint" : "border-line-control",
        )}
        onDragOver={hover}
        onDragLeave={hover}
        onDrop={(event) => {
          hover(event);
          void take(event.dataTransfer.files);
        }}
      >
        <span className="mb-2 grid size-11 place-items-center rounded-full bg-accent-tint text-accent">
          <FileSpreadsheet className="size-5" />
        </span>
        <h2 className="text-md font-semibold">Drop a CSV, TSV or Excel file here</h2>
        <p className="max-w-lg text-ink-muted">{hint}</p>
        <label
          className={clsx(
            buttonClass("primary"),
            "relative mt-3 mb-2 cursor-pointer outline-offset-2 outline-accent has-focus-visible:outline-2",
          )}
        >
          Choose a file
          <input
            type="file"
            accept=".csv,.tsv,.txt,.xlsx"
            className="sr-only"
            onChange={(event) => void take(event.target.files)}
          />
        </label>
        <small>
          Up to {fileLimits.megabytes} MB and {fileLimits.rows.toLocaleString("en-US")} rows
        </small>
        {problem && <FieldError>{problem}</FieldError>}
      </div>
    </Panel>
  );
}
