import { eq, isNotNull } from "drizzle-orm";
import { stripeAccount } from "~/features/billing/stripe/tables.server";
import { clientName } from "~/features/clients/model";
import { getAgency } from "~/features/settings/index.server";
import type { Ctx } from "~/platform/context.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { badInput, DomainError } from "~/platform/errors";
import { addDays } from "~/platform/time/dates";
import { formatCalendarDate } from "~/platform/time/format";
import { lockCurrentAgreement } from "../current-agreement.server";
import { insertAgreement } from "../insert-agreement.server";
import {
  agreementLimits,
  describePlan,
  isRunning,
  type OfferedPlan,
  type PayMethod,
  planFromPackage,
  planOf,
  type PlanSlug,
} from "../model";
import { recordChange, retireNews, tellClient } from "../news.server";
import { getAgreementSettings, getPackage } from "../packages.server";
import { agreements } from "../tables.server";
import { offerText } from "../wording";

type Offer = {
  clientId: string;
  startsOn: string;
  payMethod: PayMethod;
  /** A package as it stands, or a plan of her own. */
  plan: PlanSlug | OfferedPlan;
};

const withdraw = (ctx: Ctx, id: string) =>
  ctx.db.update(agreements).set({ status: "withdrawn" }).where(eq(agreements.id, id));

async function hasStripe(ctx: Ctx): Promise<boolean> {
  if (ctx.config.stripeSecretKey) return true;
  return (await ctx.db.$count(stripeAccount, isNotNull(stripeAccount.encryptedKey))) > 0;
}

/** An offer is never edited: a new one takes its place, so an id names exactly what she read. */
export function writeOffer(ctx: Ctx, offer: Offer): Promise<{ id: string }> {
  const { clientId, startsOn, payMethod } = offer;
  return inTransaction(ctx, async (ctx) => {
    const { client, current, today } = await lockCurrentAgreement(ctx, clientId);
    if (isRunning(current)) {
      throw new DomainError("CONFLICT", "She already has an agreement. Change its plan instead.");
    }
    if (startsOn < today || startsOn > addDays(today, agreementLimits.daysAhead)) {
      throw badInput({ startsOn: "Choose a day from today to a year ahead" });
    }
    if (payMethod === "stripe" && !(await hasStripe(ctx))) {
      throw badInput({ payMethod: "Connect Stripe in Settings first, or choose invoice" });
    }
    if (current) await withdraw(ctx, current.id);

    const plan =
      typeof offer.plan === "string"
        ? planFromPackage(await getPackage(ctx, offer.plan))
        : offer.plan;
    const wording = offerText((await getAgreementSettings(ctx)).wording, {
      agencyName: (await getAgency(ctx)).name,
      clientName: clientName(client),
      startsOn,
      plan,
    });
    const { id } = await insertAgreement(ctx, {
      clientId,
      status: "offered",
      payMethod,
      startsOn,
      wording,
      plan: planOf(plan),
      termMonths: plan.termMonths,
    });

    const summary = `${describePlan(plan)}, from ${formatCalendarDate(startsOn)}`;
    await recordChange(ctx, { id, clientId }, "offered", `Offered ${summary}`);
    await tellClient(ctx, client.id, {
      subject: current ? "Your plan has been revised" : "Your plan is ready",
      lines: [`${summary}.`, "Read it in full on your page. Nothing begins until you accept it."],
      button: "Read your plan",
    });
    return { id };
  });
}

export function withdrawOffer(ctx: Ctx, clientId: string): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    const { current } = await lockCurrentAgreement(ctx, clientId);
    if (current?.status !== "offered") {
      throw new DomainError("CONFLICT", "She has no open offer. It may just have been accepted.");
    }
    await withdraw(ctx, current.id);
    await retireNews(ctx, clientId);
    await recordChange(ctx, current, "withdrawn", "The offer was withdrawn");
  });
}
