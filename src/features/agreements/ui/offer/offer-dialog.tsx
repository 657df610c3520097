import { useQuery } from "@tanstack/react-query";
import { draftName } from "~/features/clients/ui/record/drafts";
import { api, type Output } from "~/platform/api/client";
import { orpc } from "~/platform/api/queries";
import { formatPrice } from "~/platform/money";
import { calendarDateSchema } from "~/platform/schemas";
import { addDays, laterOf } from "~/platform/time/dates";
import { Dialog } from "~/ui/dialog";
import { Field, Input, Options, Select } from "~/ui/field";
import { FormFooter } from "~/ui/form-footer";
import { useApiForm } from "~/ui/hooks/use-api-form";
import { Notice } from "~/ui/notice";
import { Loaded } from "~/ui/states";
import { toasts } from "~/ui/toasts";
import { type PayMethod, payMethodLabels, planFromPackage } from "../../model";
import { offerText } from "../../wording";
import { PlanFields, planGridClass } from "../plan/plan-fields";
import { blankPlan, planSlugOf, planValuesOf, readPlan, withNumbers } from "../plan/plan-values";
import type { Agreements } from "../client/use-agreements";
import { WordingPreview } from "../plan/wording-text";

async function loadGroundwork(clientId: string) {
  const [settings, search, bought, billing] = await Promise.all([
    api.agreements.getSettings(),
    api.agreements.getSearchHints({ clientId }),
    api.billing.getBoughtPlan({ clientId }),
    api.billing.getStatus(),
  ]);
  return { settings, search, bought, isStripeConnected: billing.isStripeConnected };
}
type Groundwork = Output<typeof loadGroundwork>;

/** Her open offer, or else the plan that she has bought, or else the hours of her search. */
function startingPlan({ offer }: Agreements, { settings, bought, search }: Groundwork) {
  if (offer) return planValuesOf({ ...offer.plan, termMonths: offer.termMonths });
  const chosen = settings.packages.find(({ slug, hoursPerMonth }) =>
    bought ? slug === bought.packageSlug : hoursPerMonth === search?.hoursPerMonth,
  );
  if (!chosen) return { ...blankPlan, hoursPerMonth: String(search?.hoursPerMonth ?? "") };
  const priceCents = bought?.priceCents ?? chosen.priceCents;
  return planValuesOf({ ...planFromPackage(chosen), priceCents });
}

type OfferDialogProps = { of: Agreements; onClose: () => void };

function OfferForm({ of, groundwork, onClose }: OfferDialogProps & { groundwork: Groundwork }) {
  const { clientId, clientName, offer, today } = of;
  const { settings, search, bought, isStripeConnected } = groundwork;
  const preferred: PayMethod = offer?.payMethod ?? bought?.payMethod ?? "invoice";
  const form = useApiForm({
    values: {
      ...startingPlan(of, groundwork),
      startsOn: laterOf(today, offer?.startsOn ?? search?.startsOn ?? addDays(today, 1)),
      payMethod: isStripeConnected ? preferred : "invoice",
    },
    draft: draftName(clientId, "offer"),
    submit: (values) =>
      api.agreements.writeOffer({
        ...withNumbers(values),
        packageSlug: planSlugOf(values.packageSlug),
        clientId,
      }),
    onSaved: toasts("The offer is on her page", onClose).onSuccess,
  });
  const typed = form.watch();
  const plan = readPlan(typed);
  const startsOn = calendarDateSchema.safeParse(typed.startsOn).data;
  const facts = plan && startsOn && { ...settings, clientName, startsOn, plan };

  return (
    <form noValidate className="grid gap-4 md:grid-cols-2" onSubmit={form.onSubmit}>
      {bought && (
        <div className="col-span-full">
          <Notice tone="info">
            She has {bought.isPaid ? "paid for" : "ordered"} {bought.packageName} at{" "}
            {formatPrice(bought.priceCents)}. What she {bought.isPaid ? "has paid" : "pays for it"}{" "}
            comes off her first invoice. She was promised that her month begins when her assistant
            does, so make that the first day.
          </Notice>
        </div>
      )}
      <div className={planGridClass}>
        <PlanFields form={form} typed={typed} settings={settings} />
        <Field label="First day" error={form.errorOf("startsOn")}>
          <Input type="date" min={today} {...form.register("startsOn")} />
        </Field>
        <Field
          label="She pays"
          className="col-span-full"
          hint={!isStripeConnected && "Connect Stripe in Settings to take cards."}
          error={form.errorOf("payMethod")}
        >
          <Select {...form.register("payMethod")}>
            <Options
              labels={isStripeConnected ? payMethodLabels : { invoice: payMethodLabels.invoice }}
            />
          </Select>
        </Field>
      </div>
      <WordingPreview text={facts ? offerText(settings.wording, facts) : null} />
      <FormFooter form={{ ...form, isDirty: false }} label="Send offer" busyLabel="Sending…" />
    </form>
  );
}

export function OfferDialog({ of, onClose }: OfferDialogProps) {
  const query = useQuery({
    queryKey: [...orpc.agreements.key(), "groundwork", of.clientId],
    queryFn: () => loadGroundwork(of.clientId),
  });
  return (
    <Dialog
      wide
      title={of.offer ? "Revise the offer" : "Write an offer"}
      description="She accepts it on her own page. If we have her address, she is mailed a link."
      onClose={onClose}
    >
      <Loaded query={query} what="your packages">
        {(groundwork) => <OfferForm of={of} groundwork={groundwork} onClose={onClose} />}
      </Loaded>
    </Dialog>
  );
}
