import { useState } from "react";
import { api } from "~/platform/api/client";
import { Field, Input } from "~/ui/field";
import { FormDialog } from "~/ui/form-dialog";
import { useApiForm } from "~/ui/hooks/use-api-form";
import { toasts } from "~/ui/toasts";
import { describeStart } from "../../model";
import type { Agreements, Offer } from "../client/use-agreements";
import { WordingText } from "../plan/wording-text";

type AcceptDialogProps = { of: Agreements; offer: Offer; onClose: () => void };

export function AcceptDialog({ of, offer: latest, onClose }: AcceptDialogProps) {
  // If a colleague revises the offer meanwhile, the server refuses the one that was on screen.
  const [offer] = useState(latest);
  const form = useApiForm({
    values: { name: of.clientName },
    submit: ({ name }) =>
      api.matching.acceptOffer({ clientId: of.clientId, offerId: offer.id, name }),
    onSaved: toasts("Acceptance recorded", onClose).onSuccess,
  });
  return (
    <FormDialog
      title="Record acceptance"
      description={`Use this if ${of.clientName} accepted outside the client portal. Service runs ${describeStart(offer)}. The client gets a copy of this text.`}
      label="Record acceptance"
      form={form}
      onClose={onClose}
    >
      <WordingText label="The offer">{offer.wording}</WordingText>
      <Field
        label="Accepted by"
        hint="Your name is saved as the person who recorded it."
        error={form.errorOf("name")}
      >
        <Input {...form.register("name")} />
      </Field>
    </FormDialog>
  );
}
