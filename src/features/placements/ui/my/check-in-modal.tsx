import { api } from "~/platform/api/client";
import { Modal } from "~/ui/site/my/modal";
import { CheckInForm } from "./check-in-form";

type CheckInModalProps = {
  id: string;
  assistantName: string;
  onAnswered: () => void;
  onClose: () => void;
};

export function CheckInModal({ id, assistantName, onAnswered, onClose }: CheckInModalProps) {
  return (
    <Modal
      title={`How is it going with ${assistantName}?`}
      lead="Your answer comes to us, and your assistant does not see it. If something is wrong, we would rather know now."
      onClose={onClose}
    >
      <CheckInForm
        assistantName={assistantName}
        submit={(answer) => api.checkIns.my.answer({ ...answer, id }).then(onAnswered)}
      />
    </Modal>
  );
}
