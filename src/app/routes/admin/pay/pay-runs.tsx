import { NextRun, RunList } from "~/features/pay/ui/runs/run-list";
import { Page } from "~/ui/page";
import { Columns } from "~/ui/panel";

export default function PayRunsRoute() {
  return (
    <Page title="Pay runs" subtitle="Approved hours, at the rate in effect on the day worked.">
      <Columns isAsideFirst aside={<NextRun />}>
        <RunList />
      </Columns>
    </Page>
  );
}
