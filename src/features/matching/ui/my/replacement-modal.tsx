import { api } from "~/platform/api/client";
import { ReasonModal } from "~/ui/site/my/questions";
import { searchLimits } from "../../model";
import type { Journey } from "./journey";

type ReplacementModalProps = Journey["replaceable"][number] & { onClose: () => void };

export function ReplacementModal({ assistantId, name, onClose }: ReplacementModalProps) {
  return (
    <ReasonModal
      title={`Replace ${name}?`}
      lead={`A replacement is free. We start a new search today, and ${name} keeps working until your new assistant starts. Your handbook and open tasks transfer to the new assistant.`}
      question="What is not working?"
      maxLength={searchLimits.reason}
      label="Find me someone new"
      submit={(reason) => api.matching.my.askForReplacement({ assistantId, reason })}
      onClose={onClose}
    />
  );
}
