import { Button } from "~/ui/button";

type CancelButtonProps = { form: { discard: () => void }; onClose: () => void };

/** Closing a dialog keeps its draft. Only this throws the draft away. */
export function CancelButton({ form, onClose }: CancelButtonProps) {
  return (
    <Button
      onClick={() => {
        form.discard();
        onClose();
      }}
    >
      Cancel
    </Button>
  );
}
