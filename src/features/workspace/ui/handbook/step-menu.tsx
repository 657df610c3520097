import { Ellipsis } from "lucide-react";
import { useRef, useState } from "react";
import { Button } from "../controls/button";

type Choice = { label: string; onSelect: () => void };

/** The staff portals' own menu has no styles in the client portal. */
export function StepMenu({ name, choices }: { name: string; choices: (Choice | false)[] }) {
  const [isOpen, setOpen] = useState(false);
  const opener = useRef<HTMLButtonElement>(null);
  function close() {
    setOpen(false);
    opener.current?.focus();
  }

  return (
    <div
      className="handbook-menu"
      onBlur={({ currentTarget, relatedTarget }) =>
        currentTarget.contains(relatedTarget) || setOpen(false)
      }
      onKeyDown={({ key }) => key === "Escape" && close()}
      // Safari gives a pressed button no focus, which would close the menu before the click.
      onMouseDown={(event) => event.preventDefault()}
    >
      <Button
        ref={opener}
        look="quiet"
        data-icon
        aria-label={`Actions for ${name}`}
        aria-expanded={isOpen}
        onClick={({ currentTarget }) => {
          currentTarget.focus();
          setOpen(!isOpen);
        }}
      >
        <Ellipsis />
      </Button>
      {isOpen && (
        <div>
          {choices
            .filter((choice) => choice !== false)
            .map(({ label, onSelect }) => (
              <button
                key={label}
                type="button"
                onClick={() => {
                  close();
                  onSelect();
                }}
              >
                {label}
              </button>
            ))}
        </div>
      )}
    </div>
  );
}
