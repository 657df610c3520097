import { api } from "~/platform/api/client";
import { ModalButton } from "~/ui/site/my/modal-button";
import { ReasonModal } from "~/ui/site/my/questions";
import { searchLimits } from "../../model";
import type { Journey } from "./journey";

export function ReplacementButton({ assistantId, name }: Journey["replaceable"][number]) {
  return (
    <ModalButton
      className="link"
      modal={(close) => (
        <ReasonModal
          title={`Replace ${name}?`}
          lead="It is free. We start a new search today, and she keeps working until the assistant you choose begins. Your handbook and open tasks are handed over."
          question="What is not working?"
          maxLength={searchLimits.reason}
          label="Find me someone new"
          submit={(reason) => api.matching.my.askForReplacement({ assistantId, reason })}
          onClose={close}
        />
      )}
    >
      Ask for a replacement
    </ModalButton>
  );
}
