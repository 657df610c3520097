import type { ComponentProps } from "react";
import { useHydrated } from "~/ui/hooks/use-hydrated";

type ButtonProps = ComponentProps<"button"> & {
  look?: "solid" | "outline" | "quiet" | "danger";
  /** It keeps the focus, and ignores presses. */
  isBusy?: boolean;
};

/** A button that looks right in the client portal and in the staff portals. */
export function Button({ look = "outline", isBusy, onClick, ...button }: ButtonProps) {
  return (
    <button
      type="button"
      className="ws-button"
      data-look={look}
      disabled={!useHydrated()}
      aria-disabled={isBusy}
      onClick={isBusy ? (event) => event.preventDefault() : onClick}
      {...button}
    />
  );
}
