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
          lead={`A replacement is free. We start a new search today, and ${name} keeps working until your new assistant starts. Your handbook and open tasks transfer to the new assistant.`}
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
