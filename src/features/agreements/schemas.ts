import { z } from "zod";
import {
  byClient,
  calendarDateSchema,
  idSchema,
  optional,
  requiredLine,
  typedDollars,
  typedNumber,
  wholeNumber,
} from "~/platform/schemas";
import { agreementLimits as limits, type OfferedPlan, payMethods, planSlugs } from "./model";

export const priceSchema = typedDollars(100, limits.priceCents).describe("Dollars");

const planNumbersSchema = z.object({
  hoursPerMonth: wholeNumber(1, limits.hoursPerMonth),
  price: priceSchema,
  rolloverCapHours: wholeNumber(0, limits.hoursPerMonth),
  overageRate: typedDollars(0, limits.overageCents).describe("Dollars an hour"),
  termMonths: wholeNumber(limits.shortestTerm, limits.longestTerm),
});

/** The same figures, as a form holds them. */
export const typedNumbersSchema = planNumbersSchema.extend({
  hoursPerMonth: typedNumber(planNumbersSchema.shape.hoursPerMonth),
  rolloverCapHours: typedNumber(planNumbersSchema.shape.rolloverCapHours),
  termMonths: typedNumber(planNumbersSchema.shape.termMonths),
});

const typedPlanSchema = planNumbersSchema.extend({
  packageSlug: optional(z.enum(planSlugs, "Choose a package")),
  planName: requiredLine(limits.name, "Give the plan a name"),
});

export function planFromTyped(typed: z.output<typeof typedPlanSchema>): OfferedPlan {
  const { packageSlug, planName, hoursPerMonth, rolloverCapHours, termMonths } = typed;
  const prices = { priceCents: typed.price, overageCentsPerHour: typed.overageRate };
  return { packageSlug, planName, hoursPerMonth, rolloverCapHours, termMonths, ...prices };
}

export const offerSchema = typedPlanSchema.extend({
  ...byClient.shape,
  startsOn: calendarDateSchema,
  payMethod: z.enum(payMethods, "Choose a payment method").default("invoice"),
  waitsForAssistant: z
    .boolean("Choose true or false")
    .default(true)
    .describe(
      "Unless false, the plan starts on the later of startsOn and an assistant's first day",
    ),
});

export const offerFormSchema = offerSchema
  .omit({ clientId: true, waitsForAssistant: true })
  .extend(typedNumbersSchema.shape);

export const signatureSchema = requiredLine(limits.signature, "Type the full name");

export const acceptanceSchema = z.object({ offerId: idSchema, name: signatureSchema });

export const renewalSchema = typedPlanSchema.extend({
  ...byClient.shape,
  startsOn: calendarDateSchema,
  name: signatureSchema,
});
