import { type ComponentProps, type ReactNode, useState } from "react";
import { useHydrated } from "../../hooks/use-hydrated";

type ModalButtonProps = ComponentProps<"button"> & { modal: (close: () => void) => ReactNode };

/** A button that opens a `Modal`, once the page's JavaScript can. */
export function ModalButton({ modal, ...button }: ModalButtonProps) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        data-waking
        disabled={!useHydrated()}
        onClick={() => setOpen(true)}
        {...button}
      />
      {isOpen && modal(() => setOpen(false))}
    </>
  );
}
