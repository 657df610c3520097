import { MyBilling } from "~/features/billing/ui/my/my-billing";
import { privateMeta } from "./page";

export const meta = privateMeta("Your billing");

export default function BillingRoute() {
  return <MyBilling />;
}
