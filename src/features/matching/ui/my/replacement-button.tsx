import { lazyModal } from "~/ui/site/my/lazy-modal";
import { ModalButton } from "~/ui/site/my/modal-button";
import type { Journey } from "./journey";

const ReplacementModal = lazyModal(
  async () => (await import("./replacement-modal")).ReplacementModal,
);

export function ReplacementButton(assistant: Journey["replaceable"][number]) {
  return (
    <ModalButton
      className="link"
      modal={(close) => <ReplacementModal {...assistant} onClose={close} />}
    >
      Ask for a replacement
    </ModalButton>
  );
}
