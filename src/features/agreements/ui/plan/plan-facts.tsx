import { formatPrice } from "~/platform/money";
import { countOf } from "~/platform/text-rules";
import { Fact } from "~/ui/panel";
import type { NamedPlan } from "../../model";

export function PlanFacts({ plan }: { plan: NamedPlan }) {
  return (
    <>
      <Fact label={plan.planName}>{countOf(plan.hoursPerMonth, "hour")} a month</Fact>
      <Fact label="Price">{formatPrice(plan.priceCents)} a month</Fact>
      <Fact label="Rollover and extra hours">
        Up to {plan.rolloverCapHours} h; {formatPrice(plan.overageCentsPerHour)} an hour
      </Fact>
    </>
  );
}
