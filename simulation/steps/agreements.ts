import assert from "node:assert/strict";
import fc from "fast-check";
import type { ServiceChange } from "~/features/agreements/changes/schemas";
import { readDocuments } from "../checks";
import {
  type Agreement,
  comingPause,
  dateOf,
  type Day,
  isOver,
  nextMonthStart,
  periodsOf,
  type Plan,
  sum,
} from "../model";
import { attempt, clientAt, latestAgreementOf, runJobs, type World } from "../world";
import { anyClient, anyPlace, clientWhose, dollars, pick, sometimes, step } from "./step";

// The plans are small, so that a few entries go over them.
export const anyPlan = fc.record<Plan>({
  priceCents: fc.integer({ min: 30_000, max: 250_000 }),
  hours: fc.integer({ min: 1, max: 6 }),
  capHours: fc.nat(2),
  rateCents: fc.integer({ min: 2000, max: 9000 }),
});

const typed = ({ priceCents, hours, capHours, rateCents }: Plan) => ({
  ...{ planName: "Custom", hoursPerMonth: hours, rolloverCapHours: capHours, termMonths: 6 },
  price: dollars(priceCents),
  overageRate: dollars(rateCents),
});

type Offer = {
  client: number;
  plan: Plan;
  inDays: number;
  byCard: boolean;
  isLost: boolean;
  isWithdrawn?: boolean;
};

export async function offer(
  world: World,
  { client, plan, inDays, byCard, isLost, isWithdrawn }: Offer,
) {
  const { owner, assistantId, stripe } = world.agency;
  const { id: clientId, name, api } = clientAt(world, client);
  const start = world.today + inDays;
  const terms = {
    ...typed(plan),
    clientId,
    startsOn: dateOf(start),
    payMethod: byCard ? "stripe" : "invoice",
  } as const;
  const what = `${name} is offered ${plan.hours} hours for $${terms.price} from ${terms.startsOn}`;
  const offered = await attempt(world, what, isLost, (options) =>
    owner.agreements.writeOffer(terms, options),
  );
  if (!offered) return;
  if (isWithdrawn)
    return attempt(world, "The offer is withdrawn", isLost, (options) =>
      owner.agreements.withdrawOffer({ clientId }, options),
    );

  const { id } = offered.answer;
  const accepted = await attempt(world, `${name} accepts`, isLost, (options) =>
    api.matching.my.acceptOffer({ offerId: id, name }, options),
  );
  assert.ok(accepted, "An open offer could not be accepted.");
  world.model.agreements.push({
    ...{
      id,
      client,
      start,
      end: null,
      terms: [{ ...plan, from: start }],
      pauses: [],
      invoices: [],
    },
    ...{ waived: new Set(), opened: new Set(), billedCents: new Map(), billedMinutes: new Map() },
  });
  await attempt(world, "The assistant is assigned", false, () =>
    owner.placements.assign({ clientId, assistantId, hoursPerWeek: 2 }),
  );
  const page =
    byCard &&
    (await attempt(world, `${name} saves a card`, isLost, (options) =>
      api.billing.my.saveCard(undefined, options),
    ));
  if (!page) return;
  stripe.pay(page.answer.url);
  await stripe.deliver();
}

/** Asks for a change to the client's latest agreement, and has the model follow if it is accepted. */
async function change(
  world: World,
  { client, isLost }: { client: number; isLost: boolean },
  asked: ServiceChange,
  follow: (agreement: Agreement) => unknown,
) {
  const { id: clientId, name } = clientAt(world, client);
  const agreement = latestAgreementOf(world, client);
  const what = `${name}: ${Object.values(asked).filter(Boolean).join(" ")}`;
  const done =
    agreement &&
    (await attempt(world, what, isLost, (options) =>
      world.agency.owner.service.change({ ...asked, clientId }, options),
    ));
  if (done) follow(agreement);
  return Boolean(done);
}

/** An ending that is dated back is settled by the next job, which must do what its preview said. */
export async function end(world: World, draw: { client: number; isLost: boolean; inDays: number }) {
  const { billing } = world.agency.owner;
  const clientId = clientAt(world, draw.client).id;
  const [agreement, last] = [latestAgreementOf(world, draw.client), world.today + draw.inDays];
  const endsOn = dateOf(last);
  const isPast =
    agreement && !isOver(agreement, world.today) && agreement.start <= last && last < world.today;
  if (isPast) await runJobs(world);
  const preview = isPast ? await billing.previewEnd({ clientId, endsOn }) : null;
  const isDone = await change(
    world,
    draw,
    { kind: "end", lastDay: endsOn, reason: null },
    (one) => (one.end = last),
  );
  if (!isDone || !preview || preview.pendingMinutes > 0) return;

  const before = (await readDocuments(world)).map(({ id }) => id);
  const refundsDue = async () =>
    sum((await billing.listWaiting({ clientId })).refunds.map(({ cents }) => cents));
  const dueBefore = await refundsDue();
  await runJobs(world);
  const issued = (await readDocuments(world)).filter(
    ({ id, agreement_id }) => agreement_id === agreement?.id && !before.includes(id),
  );
  assert.deepEqual(
    issued[0]?.lines.slice(0, preview.lines.length) ?? preview.lines,
    preview.lines,
    "An ending differs from its preview.",
  );
  if (world.isCaughtUp)
    assert.equal(
      (await refundsDue()) - dueBefore,
      preview.refundCents,
      "An ending’s refund differs from its preview.",
    );
}

const who = { client: anyClient, isLost: sometimes };
const days = (min: number, max: number) => fc.integer({ min, max });

type Fits = (agreement: Agreement, today: Day) => unknown;

/** Has the step run for a client whose agreement is running, and fits. */
const whose =
  <Draw extends { client: number }>(
    fits: Fits,
    run: (world: World, draw: Draw) => Promise<unknown>,
  ) =>
  (world: World, draw: Draw) => {
    const isOpen = (one?: Agreement) => one && !isOver(one, world.today) && fits(one, world.today);
    return run(world, { ...draw, client: clientWhose(world, draw.client, isOpen) });
  };

const anyRunning: Fits = () => true;
const hasRenewed: Fits = ({ terms }, today) => terms.slice(1).some(({ from }) => from > today);

export const agreementSteps = [
  step(
    "offer",
    6,
    { ...who, plan: anyPlan, inDays: fc.nat(12), byCard: fc.boolean(), isWithdrawn: sometimes },
    (world, draw) => {
      const client = clientWhose(world, draw.client, (one) => !one || isOver(one, world.today));
      return offer(world, { ...draw, client });
    },
  ),
  step("end", 3, { ...who, inDays: days(-45, 60) }, whose(anyRunning, end)),
  step(
    "take back an ending",
    3,
    who,
    whose(
      (one) => one.end,
      (world, draw) => change(world, draw, { kind: "take_back_end" }, (one) => (one.end = null)),
    ),
  ),
  step(
    "call off",
    1,
    who,
    whose(
      (one, today) => one.start > today,
      (world, draw) =>
        change(world, draw, { kind: "call_off", reason: null }, (one) => (one.end = one.start - 1)),
    ),
  ),

  step(
    "pause",
    5,
    { ...who, inDays: days(-30, 20), length: fc.option(days(1, 50)) },
    whose(
      (one, today) => !comingPause(one, today),
      (world, draw) => {
        const from = world.today + draw.inDays;
        const to = draw.length && from + draw.length - 1;
        const asked = {
          kind: "pause",
          startsOn: dateOf(from),
          resumesOn: to ? dateOf(to + 1) : null,
        } as const;
        return change(world, draw, asked, ({ pauses }) => pauses.push({ from, to }));
      },
    ),
  ),
  step(
    "resume",
    5,
    { ...who, inDays: days(-10, 25) },
    whose(comingPause, (world, draw) => {
      const back = world.today + draw.inDays;
      return change(world, draw, { kind: "resume", resumesOn: dateOf(back) }, (agreement) => {
        Object.assign(comingPause(agreement, world.today) ?? {}, { to: back - 1 });
        agreement.pauses = agreement.pauses.filter(({ from, to }) => from <= (to ?? from));
      });
    }),
  ),
  step(
    "take back a pause",
    2,
    who,
    whose(comingPause, (world, draw) =>
      change(world, draw, { kind: "take_back_pause" }, (agreement) => {
        const coming = comingPause(agreement, world.today);
        agreement.pauses = agreement.pauses.filter((pause) => pause !== coming);
      }),
    ),
  ),
  step(
    "take back a resumption",
    2,
    who,
    whose(comingPause, (world, draw) =>
      change(world, draw, { kind: "take_back_resume" }, (agreement) =>
        Object.assign(comingPause(agreement, world.today) ?? {}, { to: null }),
      ),
    ),
  ),

  step(
    "renew",
    2,
    { ...who, plan: anyPlan },
    whose(anyRunning, async (world, { client, isLost, plan }) => {
      const [{ id: clientId, name }, agreement] = [
        clientAt(world, client),
        latestAgreementOf(world, client),
      ];
      if (!agreement) return;
      const from = nextMonthStart(agreement, world.today);
      const renewal = { ...typed(plan), clientId, name, startsOn: dateOf(from) };
      const what = `${name} renews with ${plan.hours} hours for $${renewal.price} from ${renewal.startsOn}`;
      if (
        await attempt(world, what, isLost, (options) =>
          world.agency.owner.agreements.recordRenewal(renewal, options),
        )
      ) {
        agreement.terms.push({ ...plan, from });
      }
    }),
  ),
  step(
    "take back a renewal",
    2,
    who,
    whose(hasRenewed, async (world, { client, isLost }) => {
      const { id: clientId, name } = clientAt(world, client);
      const { takeBackRenewal } = world.agency.owner.agreements;
      if (
        await attempt(world, `${name}’s renewal is taken back`, isLost, (options) =>
          takeBackRenewal({ clientId }, options),
        )
      ) {
        latestAgreementOf(world, client)?.terms.pop();
      }
    }),
  ),

  step("waive", 2, { ...who, place: anyPlace }, async (world, { client, isLost, place }) => {
    const agreement = latestAgreementOf(world, client);
    const period =
      agreement && pick(periodsOf(world.model, agreement, world.today).slice(-2), place);
    if (!period) return;
    const waiver = {
      agreementId: agreement.id,
      periodStartsOn: dateOf(period.start),
      isWaived: !agreement.waived.has(period.start),
    };
    const what = `${clientAt(world, client).name}’s extra hours from ${waiver.periodStartsOn} are ${waiver.isWaived ? "waived" : "billed after all"}`;
    if (
      !(await attempt(world, what, isLost, (options) =>
        world.agency.owner.billing.waiveOverage(waiver, options),
      ))
    )
      return;
    if (!agreement.waived.delete(period.start)) agreement.waived.add(period.start);
  }),
];
