import { TaxForms } from "~/features/papers/ui/uploads/tax-forms";
import { Page } from "~/ui/page";

export default function TaxFormsRoute() {
  return (
    <Page title="Tax forms" subtitle="Only admins with full or bookkeeping access can see these.">
      <TaxForms />
    </Page>
  );
}
