import { ArrowDown, ArrowUp, Plus, Trash2 } from "lucide-react";
import { use } from "react";
import { toast } from "sonner";
import { Button, IconButton } from "~/ui/button";
import { Field as LabelledField, FieldError, Input, Textarea } from "~/ui/field";
import type { Photo } from "../../content/model";
import type { Path } from "../../editing/edits";
import {
  blankValue,
  type Field,
  type GroupField,
  type ListField,
  type TextField,
} from "../../editing/fields";
import { EditingContext } from "./editing-context";

import { ANY_ENTRY } from "./field-labels";
import { PhotoEditor } from "./photo-editor";

type EditorProps<Kind, Value> = { field: Kind; value: Value; path: Path };

function TextEditor({
  field,
  value,
  path,
  isBare,
}: EditorProps<TextField, string> & { isBare?: boolean }) {
  const { labelOf, errorOf, change } = use(EditingContext);
  const label = labelOf(path);
  const name = path.join(".");
  const control = {
    name,
    value,
    onChange: ({ target }: { target: { value: string } }) => {
      const typed = target.value;
      change(path, () => typed);
    },
  };
  const isLong = field.kind === "lines" || field.kind === "markdown";
  return (
    <LabelledField
      label={field.isOptional ? `${label} (optional)` : label}
      hint={field.hint}
      error={errorOf(name)}
      className={isBare ? "flex-1 [&>label]:sr-only" : undefined}
    >
      {isLong ? (
        <Textarea
          rows={field.kind === "markdown" ? 8 : 2}
          className="field-sizing-content"
          {...control}
        />
      ) : (
        <Input {...control} />
      )}
    </LabelledField>
  );
}

function ListEditor({ field, value, path }: EditorProps<ListField, unknown[]>) {
  const { labelOf, errorOf, change } = use(EditingContext);
  const changeList = (edit: (list: unknown[]) => unknown[]) =>
    change(path, (list) => edit(list as unknown[]));
  const move = (from: number, to: number) =>
    changeList((list) => list.toSpliced(from, 1).toSpliced(to, 0, list[from]));
  const problem = errorOf(path.join("."));
  const pathTo = (index: number) => [...path, String(index)];

  function remove(index: number) {
    const removed = value[index];
    changeList((list) => list.toSpliced(index, 1));
    toast(`${labelOf(pathTo(index))} removed`, {
      action: {
        label: "Undo",
        onClick: () => changeList((list) => list.toSpliced(index, 0, removed)),
      },
    });
  }

  return (
    <div className="grid grid-cols-1 gap-2">
      {value.map((item, index) => {
        const label = labelOf(pathTo(index));
        const buttons = (
          <div className="ml-auto flex">
            <IconButton
              label={`Move up: ${label}`}
              disabled={index === 0}
              onClick={() => move(index, index - 1)}
            >
              <ArrowUp />
            </IconButton>
            <IconButton
              label={`Move down: ${label}`}
              disabled={index === value.length - 1}
              onClick={() => move(index, index + 1)}
            >
              <ArrowDown />
            </IconButton>
            <IconButton
              label={`Remove: ${label}`}
              disabled={value.length <= field.min}
              onClick={() => remove(index)}
            >
              <Trash2 />
            </IconButton>
          </div>
        );
        return field.item.kind === "line" ? (
          <div key={index} className="flex flex-wrap items-start gap-x-1 max-md:*:first:basis-full">
            <TextEditor path={pathTo(index)} field={field.item} value={item as string} isBare />
            {buttons}
          </div>
        ) : (
          <div
            key={index}
            role="group"
            aria-label={label}
            className="rounded-md border bg-paper px-3 pt-1 pb-3"
          >
            <div className="flex items-center">
              <b className="text-sm">{label}</b>
              {buttons}
            </div>
            <FieldEditor path={pathTo(index)} field={field.item} value={item} />
          </div>
        );
      })}
      {problem && <FieldError>{problem}</FieldError>}
      <Button
        className="justify-self-start"
        disabled={value.length >= field.max}
        onClick={() => changeList((list) => [...list, blankValue(field.item)])}
      >
        <Plus /> Add {labelOf([...path, ANY_ENTRY]).toLowerCase()}
      </Button>
    </div>
  );
}

function GroupEditor({ field, value, path }: EditorProps<GroupField, Record<string, unknown>>) {
  const { labelOf } = use(EditingContext);
  return (
    <div className="grid grid-cols-1 gap-3">
      {Object.entries(field.fields).map(([key, each]) => {
        const editor = (
          <FieldEditor key={key} field={each} value={value[key]} path={[...path, key]} />
        );
        if (each.kind !== "group" && each.kind !== "list") return editor;
        return (
          <fieldset key={key} className="mt-1 min-w-0">
            <legend className="mb-2 font-semibold">{labelOf([...path, key])}</legend>
            <div className={each.kind === "group" ? "border-l-2 pl-3" : undefined}>{editor}</div>
          </fieldset>
        );
      })}
    </div>
  );
}

/** The form for any part of any document. */
export function FieldEditor({ field, value, path }: EditorProps<Field, unknown>) {
  switch (field.kind) {
    case "group":
      return <GroupEditor field={field} value={value as Record<string, unknown>} path={path} />;
    case "list":
      return <ListEditor field={field} value={value as unknown[]} path={path} />;
    case "photo":
      return <PhotoEditor photo={value as Photo} path={path} />;
    default:
      return <TextEditor field={field} value={value as string} path={path} />;
  }
}
