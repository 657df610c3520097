import clsx from "clsx";
import { X } from "lucide-react";
import { Dialog as RadixDialog } from "radix-ui";
import { type ReactNode, useState } from "react";
import { Button, IconButton } from "./button";

export const overlayClass = "fixed inset-0 z-40 bg-night/50";

type DialogProps = {
  title: string;
  description?: ReactNode;
  wide?: boolean;
  onClose: () => void;
  children: ReactNode;
};

// A menu's item is gone by the time that the dialog closes, so the menu's button stands in for it.
function findOpener() {
  const menuButtonId = document.activeElement
    ?.closest("[role=menu]")
    ?.getAttribute("aria-labelledby");
  return menuButtonId ? document.getElementById(menuButtonId) : document.activeElement;
}

// While its fields load, a dialog's first control is its submit button, which a stray Enter would press.
function keepFocusOffSubmit({ target: dialog }: Event) {
  queueMicrotask(() => {
    const isOnSubmit = document.activeElement?.matches("[type=submit], [aria-disabled=true]");
    if (isOnSubmit && dialog instanceof HTMLElement) dialog.focus();
  });
}

/** Open for as long as it is rendered. Focus then goes back to whatever had it before. */
export function Dialog({ title, description, wide, onClose, children }: DialogProps) {
  const [opener] = useState(findOpener);
  return (
    <RadixDialog.Root open onOpenChange={onClose}>
      <RadixDialog.Portal>
        <RadixDialog.Overlay
          className={clsx(
            overlayClass,
            "grid items-start justify-items-center overflow-y-auto p-3 md:py-[10vh]",
          )}
        >
          <RadixDialog.Content
            {...(!description && { "aria-describedby": undefined })}
            onOpenAutoFocus={keepFocusOffSubmit}
            onCloseAutoFocus={() => opener instanceof HTMLElement && opener.focus()}
            // A stray click beside a form must not throw away what is in it.
            onInteractOutside={(event) => event.preventDefault()}
            className={clsx(
              "relative grid w-full grid-cols-1 gap-4 rounded-lg bg-surface p-5 shadow-lg outline-none",
              wide ? "max-w-3xl" : "max-w-lg",
            )}
          >
            <div className="pr-9 wrap-anywhere">
              <RadixDialog.Title className="text-[17px] font-semibold">{title}</RadixDialog.Title>
              {description && (
                <RadixDialog.Description className="mt-1 text-ink-muted">
                  {description}
                </RadixDialog.Description>
              )}
            </div>
            {children}
            <div className="absolute top-3 right-3">
              <IconButton label="Close" onClick={onClose}>
                <X />
              </IconButton>
            </div>
          </RadixDialog.Content>
        </RadixDialog.Overlay>
      </RadixDialog.Portal>
    </RadixDialog.Root>
  );
}

type ConfirmDialogProps = Pick<DialogProps, "title" | "description" | "onClose"> & {
  /** Shown above the buttons. */
  children?: ReactNode;
  confirmLabel: string;
  /** "primary" for a step that destroys nothing. */
  variant?: "danger" | "primary";
  isBusy: boolean;
  onConfirm: () => void;
};

export function ConfirmDialog({
  confirmLabel,
  variant = "danger",
  isBusy,
  onConfirm,
  children,
  ...dialog
}: ConfirmDialogProps) {
  return (
    <Dialog {...dialog}>
      {children}
      <div className="flex flex-wrap justify-end gap-2">
        <Button onClick={dialog.onClose}>Go back</Button>
        <Button variant={variant} disabled={isBusy} onClick={onConfirm}>
          {confirmLabel}
        </Button>
      </div>
    </Dialog>
  );
}
