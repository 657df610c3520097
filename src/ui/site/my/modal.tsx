import { X } from "lucide-react";
import { type ReactNode, useEffect, useId, useRef } from "react";

type ModalProps = { title: string; lead?: ReactNode; onClose: () => void; children: ReactNode };

/** Open for as long as it is rendered. */
export function Modal({ title, lead, onClose, children }: ModalProps) {
  const id = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => {
    const opener = document.activeElement;
    dialog.current?.showModal();
    // The first field takes the focus, and may lie below a long text that the client has not read.
    dialog.current?.scrollTo(0, 0);
    return () => {
      if (opener instanceof HTMLElement) opener.focus();
    };
  }, []);

  return (
    <dialog ref={dialog} className="modal" aria-labelledby={id} onClose={onClose}>
      <h2 id={id}>{title}</h2>
      {lead && <p>{lead}</p>}
      {children}
      <button type="button" className="icon-button" aria-label="Close" onClick={onClose}>
        <X />
      </button>
    </dialog>
  );
}
