import { api } from "~/platform/api/client";
import { viewerZone } from "~/platform/time/zones";
import { SelectField } from "~/ui/site/fields";
import { PageForm, usePageForm } from "~/ui/site/my/form";
import { Modal } from "~/ui/site/my/modal";
import { TimeZoneOptions } from "~/ui/time-zone-options";

export function ZoneModal({ onClose }: { onClose: () => void }) {
  const form = usePageForm({
    values: { timeZone: viewerZone() },
    submit: (values) => api.my.setTimeZone(values),
    onSaved: onClose,
  });
  return (
    <Modal
      title="Your time zone"
      lead="It sets the times on these pages and in our emails, when your due dates begin, and the local time that your assistant sees."
      onClose={onClose}
    >
      <PageForm form={form} label="Save time zone" look="ink" onCancel={onClose}>
        <SelectField
          wide
          label="Time zone"
          hint="This starts at your device’s time zone."
          error={form.errorOf("timeZone")}
          {...form.register("timeZone")}
        >
          <TimeZoneOptions current={viewerZone()} />
        </SelectField>
      </PageForm>
    </Modal>
  );
}
