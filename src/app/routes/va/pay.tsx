import { MyEarnings, MyStatements } from "~/features/pay/ui/statements/my-pay";
import { MyPayout } from "~/features/pay/ui/statements/my-payout";
import { Page } from "~/ui/page";
import { Columns } from "~/ui/panel";

export default function VaPayRoute() {
  return (
    <Page title="Pay" subtitle="Your approved hours, at your rate on the day that you worked.">
      <Columns aside={<MyPayout />}>
        <MyEarnings />
        <MyStatements />
      </Columns>
    </Page>
  );
}
