import { useMutation } from "@tanstack/react-query";
import { type ComponentProps, type ReactNode, useState } from "react";
import { Button } from "~/ui/button";
import { ConfirmDialog } from "~/ui/dialog";
import { toasts } from "~/ui/toasts";

type Look = Pick<ComponentProps<typeof Button>, "variant" | "children">;

type ActionButtonProps = Look & {
  run: () => Promise<unknown>;
  /** What the toast says. */
  done: string;
  /** Shown first when the action moves money or sends an email, since neither can be undone. */
  confirm?: { title: string; description: string; confirmLabel: string };
};

export function ActionButton({ run, done, confirm, ...look }: ActionButtonProps) {
  const [isAsking, setAsking] = useState(false);
  const close = () => setAsking(false);
  const { mutate, isPending } = useMutation({ mutationFn: run, ...toasts(done, close) });
  return (
    <>
      <Button
        {...look}
        disabled={isPending}
        onClick={() => (confirm ? setAsking(true) : mutate())}
      />
      {isAsking && confirm && (
        <ConfirmDialog {...confirm} isBusy={isPending} onConfirm={() => mutate()} onClose={close} />
      )}
    </>
  );
}

type DialogButtonProps = Look & {
  dialog: (close: () => void) => ReactNode;
  /** False hides the button, but leaves an open dialog for the server to refuse with its reason. */
  isOffered?: boolean;
};

/** The dialog keeps the figures that it opened with, so a colleague's change cannot alter an amount unseen. */
export function DialogButton({ dialog, isOffered = true, ...look }: DialogButtonProps) {
  const [opened, setOpened] = useState<ReactNode>(null);
  return (
    <>
      {isOffered && <Button {...look} onClick={() => setOpened(dialog(() => setOpened(null)))} />}
      {opened}
    </>
  );
}
