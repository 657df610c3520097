import { type ReactNode, useEffect, useId, useRef } from "react";

type FileDialogProps = { title: string; onEscape: () => void; children: ReactNode };

/** Open for as long as it is rendered. Neither portal's own dialog has styles in the other portal. */
export function FileDialog({ title, onEscape, children }: FileDialogProps) {
  const id = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => {
    const opener = document.activeElement;
    dialog.current?.showModal();
    return () => {
      if (opener instanceof HTMLElement) opener.focus();
    };
  }, []);

  return (
    <dialog
      ref={dialog}
      className="file-dialog"
      aria-labelledby={id}
      onClose={(event) => {
        // React would pass it on to a dialog around this one.
        event.stopPropagation();
        onEscape();
      }}
    >
      <h2 id={id}>{title}</h2>
      {children}
    </dialog>
  );
}
