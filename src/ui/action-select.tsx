import clsx from "clsx";
import { getNonce } from "get-nonce";
import { Check, ChevronDown } from "lucide-react";
import { Select } from "radix-ui";
import {
  type FocusEvent,
  type KeyboardEvent as ReactKeyboardEvent,
  use,
  useRef,
  useState,
} from "react";
import { Dot } from "./badge";
import { FieldWiring, oneLineControlClass } from "./field";
import type { Tone } from "./tone";

type ActionSelectProps<Value extends string> = {
  value: Value;
  /** The options, as labels by value. */
  labels: Partial<Record<Value, string>>;
  toneOf?: (value: Value) => Tone;
  onChoose: (value: Value) => void;
  disabled?: boolean;
  /** Names a select that is not inside a `Field`. */
  "aria-label"?: string;
  className?: string;
};

/**
 * A select that saves or opens a dialog, and so acts only when the user picks an option from the
 * open list. A native select reports a change on every arrow key and typed letter.
 */
export function ActionSelect<Value extends string>(props: ActionSelectProps<Value>) {
  const { value, labels, toneOf, onChoose, disabled, className, ...trigger } = props;
  const [isOpen, setOpen] = useState(false);
  const chosen = useRef<Value>(null);
  const typedAhead = useRef<string[]>([]);

  // On a closed select, Radix would choose the first option that starts with the typed letter.
  function openOnLetter(event: ReactKeyboardEvent) {
    if (event.key.length > 1 || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    if (event.key !== " ") typedAhead.current.push(event.key);
    setOpen(true);
  }

  // The open list is given the letters that opened it, so that it moves to the matching option.
  function passOnLetters({ target }: FocusEvent) {
    for (const key of typedAhead.current.splice(0)) {
      target.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    }
  }

  // The choice waits until the list has closed, so that a dialog can return focus to the select.
  function reportChoice() {
    if (chosen.current !== null) onChoose(chosen.current);
    chosen.current = null;
  }

  return (
    <Select.Root
      value={value}
      disabled={disabled}
      open={isOpen}
      onOpenChange={setOpen}
      onValueChange={(next) => {
        // Inside a form, Radix also reports changes of its hidden native select.
        if (isOpen) chosen.current = next as Value;
      }}
    >
      <Select.Trigger
        {...use(FieldWiring)}
        {...trigger}
        className={clsx(oneLineControlClass, className)}
        onKeyDown={openOnLetter}
      >
        <span className="flex items-center gap-2 text-left">
          {toneOf && <Dot tone={toneOf(value)} />}
          <span className="flex-1 truncate">{labels[value]}</span>
          <ChevronDown />
        </span>
      </Select.Trigger>
      <Select.Portal>
        <Select.Content
          position="popper"
          sideOffset={4}
          collisionPadding={8}
          onFocus={passOnLetters}
          onCloseAutoFocus={reportChoice}
          className="z-50 max-h-(--radix-select-content-available-height) max-w-(--radix-select-content-available-width) min-w-(--radix-select-trigger-width) rounded-md bg-surface shadow-md"
        >
          <Select.Viewport nonce={getNonce()} className="p-1">
            {(Object.keys(labels) as Value[]).map((option) => (
              <Select.Item
                key={option}
                value={option}
                className="flex min-h-control cursor-pointer items-center gap-2 rounded-sm px-2 font-medium wrap-anywhere -outline-offset-2 data-highlighted:bg-neutral-tint"
              >
                {toneOf && <Dot tone={toneOf(option)} />}
                <Select.ItemText>{labels[option]}</Select.ItemText>
                <Select.ItemIndicator className="ml-auto">
                  <Check />
                </Select.ItemIndicator>
              </Select.Item>
            ))}
          </Select.Viewport>
        </Select.Content>
      </Select.Portal>
    </Select.Root>
  );
}
