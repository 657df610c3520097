import { Fragment } from "react";
import { linesOf } from "../../model";

/** The text, character for character. Its container keeps the line breaks. */
export function PaperLines({ text }: { text: string }) {
  return linesOf(text).map((line, place) => (
    <Fragment key={place}>
      {place > 0 && "\n"}
      {line.isHeading ? <b>{line.text}</b> : line.text}
    </Fragment>
  ));
}

/** For a staff dialog. A long text scrolls, so the keyboard can reach it. */
export function PaperText({ label, text }: { label: string; text: string }) {
  return (
    <div
      role="group"
      aria-label={label}
      tabIndex={0}
      className="max-h-96 overflow-y-auto rounded-md bg-paper p-3 wrap-anywhere whitespace-pre-wrap text-ink-soft"
    >
      <PaperLines text={text} />
    </div>
  );
}
