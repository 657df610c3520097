import { WorkOverview } from "~/features/workspace/ui/oversight/work-overview";
import { viewerZoneName } from "~/ui/local-time";
import { Page } from "~/ui/page";

export default function WorkRoute() {
  return (
    <Page
      title="Work"
      subtitle={`Tasks and conversations across your clients. Times are in ${viewerZoneName()}.`}
    >
      <WorkOverview />
    </Page>
  );
}
