import { type ChangeEvent, useRef, useState } from "react";
import { isSameValue } from "~/platform/same-value";
import { fold } from "~/platform/search-words";
import { hasName, namesIn } from "../../skills/model";

const SUGGESTIONS_SHOWN = 6;

export type TypedNames = {
  names: string[];
  /** What may be suggested, the likeliest first. */
  known: string[];
  onChange: (names: string[]) => void;
};

/** A list that is typed with commas, so that a name needs no extra key to count as entered. */
export function useTypedNames({ names, known, onChange }: TypedNames) {
  const ref = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState("");
  const text = isSameValue(namesIn(typed), names) ? typed : names.join(", ");
  const unlisted = known.filter((name) => !hasName(names, name));
  const begun = fold(text.split(/[,;]/).at(-1) ?? "").trim();
  const completions =
    begun && text === typed && !hasName(known, begun)
      ? unlisted.filter((name) => fold(name).startsWith(begun))
      : [];

  function put(next: string) {
    setTyped(next);
    onChange(namesIn(next));
  }

  return {
    input: {
      ref,
      value: text,
      autoComplete: "off",
      onChange: (event: ChangeEvent<HTMLInputElement>) => put(event.target.value),
    },
    suggestions: (completions.length > 0 ? completions : unlisted).slice(0, SUGGESTIONS_SHOWN),
    add: (name: string) => {
      put(`${[...(completions.length > 0 ? names.slice(0, -1) : names), name].join(", ")}, `);
      // The button that was pressed is about to go.
      ref.current?.focus();
    },
  };
}
