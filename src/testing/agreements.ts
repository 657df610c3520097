import { insertAgreement, type NewAgreement } from "~/features/agreements/insert-agreement.server";
import type { Ctx } from "~/platform/context.server";

type Given = Partial<Omit<NewAgreement, "plan">> & {
  clientId: string;
  plan?: Partial<NewAgreement["plan"]>;
};

/** An accepted agreement: by default 40 hours for $1,500, from 1 March 2027, paid by invoice. */
export function givenAgreement(ctx: Ctx, { plan, ...agreement }: Given) {
  return insertAgreement(ctx, {
    status: "accepted",
    payMethod: "invoice",
    startsOn: "2027-03-01",
    termMonths: 6,
    wording: "The agreed text",
    acceptedAt: ctx.clock.now(),
    acceptedName: "Her Name",
    ...agreement,
    plan: {
      planName: "Starter",
      packageSlug: "starter",
      hoursPerMonth: 40,
      priceCents: 150_000,
      rolloverCapHours: 10,
      overageCentsPerHour: 4500,
      ...plan,
    },
  });
}
