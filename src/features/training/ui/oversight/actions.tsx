import { useState } from "react";
import { api } from "~/platform/api/client";
import { Button } from "~/ui/button";
import { ConfirmDialog } from "~/ui/dialog";
import { useAction } from "../course/use-action";

type Named = { id: string; name: string };

export function GrantAttemptButton({
  assistant,
  module,
}: {
  assistant: Named;
  module: { id: string; title: string };
}) {
  const grant = useAction(api.training.grantAttempt, `${assistant.name} has another attempt`);
  return (
    <Button
      aria-label={`Grant attempt: ${assistant.name}, ${module.title}`}
      disabled={grant.isPending}
      onClick={() => grant.mutate({ assistantId: assistant.id, moduleId: module.id })}
    >
      Grant attempt
    </Button>
  );
}

const changes = {
  grant: {
    label: "Certify",
    question: (name: string) => `Certify ${name} without the course?`,
    description:
      "For an assistant whose experience you already trust. The certificate is dated today, and the modules stay available. A status of Training changes to Available.",
    act: api.training.grantCertificate,
    done: "Certified",
  },
  withdraw: {
    label: "Withdraw certificate",
    question: (name: string) => `Withdraw ${name}’s certificate?`,
    description:
      "This assistant will be certified again after passing every required module. Their status does not change.",
    act: api.training.withdrawCertificate,
    done: "Certificate withdrawn",
  },
};

export function CertificateButton({
  assistant,
  change,
}: {
  assistant: Named;
  change: keyof typeof changes;
}) {
  const { label, question, description, act, done } = changes[change];
  const action = useAction(act, done);
  const [isAsking, setIsAsking] = useState(false);
  const close = () => setIsAsking(false);
  return (
    <>
      <Button aria-label={`${label}: ${assistant.name}`} onClick={() => setIsAsking(true)}>
        {label}
      </Button>
      {isAsking && (
        <ConfirmDialog
          title={question(assistant.name)}
          description={description}
          confirmLabel={label}
          variant={change === "grant" ? "primary" : "danger"}
          isBusy={action.isPending}
          onConfirm={() => action.mutate({ assistantId: assistant.id }, { onSettled: close })}
          onClose={close}
        />
      )}
    </>
  );
}
