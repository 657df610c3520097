import { api } from "~/platform/api/client";
import { formatCalendarDate } from "~/platform/time/format";
import { Dialog } from "~/ui/dialog";
import { Field, Input } from "~/ui/field";
import { FormFooter } from "~/ui/form-footer";
import { useApiForm } from "~/ui/hooks/use-api-form";
import { toasts } from "~/ui/toasts";
import type { Agreements, Offer } from "../client/use-agreements";
import { WordingText } from "../plan/wording-text";

type AcceptDialogProps = { of: Agreements; offer: Offer; onClose: () => void };

export function AcceptDialog({ of, offer, onClose }: AcceptDialogProps) {
  const form = useApiForm({
    values: { name: of.clientName },
    submit: ({ name }) =>
      api.matching.acceptOffer({ clientId: of.clientId, offerId: offer.id, name }),
    onSaved: toasts("Her acceptance is recorded", onClose).onSuccess,
  });
  return (
    <Dialog
      title="Record her acceptance"
      description={`For when she has said yes some other way. Service starts on ${formatCalendarDate(offer.startsOn)}, and she gets a copy of this text.`}
      onClose={onClose}
    >
      <form noValidate className="grid gap-3" onSubmit={form.onSubmit}>
        <WordingText label="The offer">{offer.wording}</WordingText>
        <Field label="Accepted by" hint="Your name is kept beside it." error={form.errorOf("name")}>
          <Input {...form.register("name")} />
        </Field>
        <FormFooter form={{ ...form, isDirty: false }} label="Record acceptance" />
      </form>
    </Dialog>
  );
}
