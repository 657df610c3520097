import { api } from "~/platform/api/client";
import { countOf } from "~/platform/text-rules";
import { formatCalendarDate } from "~/platform/time/format";
import { Term } from "~/ui/site/my/pieces";
import { payMethodLabels } from "../../model";
import { type MyAgreements, PlanCard } from "./plan-terms";
import { SignatureForm } from "./signature-form";

export function Offer({ offer }: { offer: NonNullable<MyAgreements["offer"]> }) {
  return (
    <div className="part plan">
      <PlanCard plan={offer.plan}>
        <Term label="Starts">{formatCalendarDate(offer.startsOn)}</Term>
        <Term label="Term">{countOf(offer.termMonths, "month")}</Term>
        <Term label="Payment method">{payMethodLabels[offer.payMethod]}</Term>
      </PlanCard>
      <section aria-label="The agreement">
        <p className="label">The agreement</p>
        <p className="wording">{offer.wording}</p>
        <SignatureForm
          label="Accept my plan"
          submit={(name) => api.matching.my.acceptOffer({ offerId: offer.id, name })}
        />
      </section>
    </div>
  );
}
