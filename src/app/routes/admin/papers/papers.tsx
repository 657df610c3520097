import { WaitingPapers } from "~/features/papers/ui/staff/waiting-papers";
import { TemplateList } from "~/features/papers/ui/templates/template-list";
import { Page } from "~/ui/page";

export default function PapersRoute() {
  return (
    <Page title="Papers" subtitle="Send a paper from the Papers tab of an assistant or a client.">
      <TemplateList />
      <WaitingPapers />
    </Page>
  );
}
