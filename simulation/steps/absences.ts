import fc from "fast-check";
import { dateOf } from "../model";
import { type Absence, arrange, daysWithin, dropCovers, type Seat } from "../team/model";
import { assistantAt, attempt, clientAt, previewed, type World } from "../world";
import { type Care, care } from "./placements";
import { anyAssistant, anyPlace, days, inTurn, pick, sometimes, step } from "./step";

const describe = (world: World, { assistant, from, to }: Omit<Absence, "id" | "status">) =>
  `${assistantAt(world, assistant).name}’s time off from ${dateOf(from)} to ${dateOf(to)}`;

async function decide(world: World, absence: Absence, isApproved: boolean, isLost: boolean) {
  const status = isApproved ? "approved" : "declined";
  const done = await attempt(world, `${describe(world, absence)} is ${status}`, isLost, (options) =>
    world.agency.owner.assistants.timeOff.decide({ id: absence.id, status }, options),
  );
  if (!done) return;
  absence.status = status;
  if (!isApproved) dropCovers(world.model, (cover) => cover.absence === absence.id);
}

type Arrangement = Care & { assistant: number; hours: number; isWithout: boolean };
const arrangement = { ...care, assistant: anyAssistant, hours: days(1, 2), isWithout: sometimes };

async function cover(world: World, absence: Absence, absent: Seat, draw: Arrangement) {
  const { model, agency } = world;
  const key = { timeOffId: absence.id, placementId: absent.id };
  const where = `with ${clientAt(world, absent.client).name} during ${describe(world, absence)}`;
  if (draw.isWithout) {
    const done = await attempt(world, `No one stands in ${where}`, draw.isLost, (options) =>
      agency.owner.cover.doWithout(key, options),
    );
    if (done) arrange(model, absence, absent);
    return;
  }

  const [assistant = 0] = inTurn(agency.assistants, draw.assistant).filter(
    (index) => index !== absent.assistant && !model.team.inactive.has(index),
  );
  const { id: assistantId, name } = assistantAt(world, assistant);
  const input = { ...key, assistantId, hoursPerWeek: draw.hours };
  const preview = draw.isPreviewed && (() => agency.owner.cover.previewStandIn(input));
  const done = await previewed(world, { client: absent.client, preview }, () =>
    attempt(world, `${name} stands in for ${draw.hours} hours ${where}`, draw.isLost, (options) =>
      agency.owner.cover.giveStandIn(input, options),
    ),
  );
  if (!done) return;
  const [{ id } = { id: "" }] = await agency.rows<{ id: string }>(
    "select stand_in_id as id from covers where id = $1",
    [done.answer.id],
  );
  arrange(model, absence, absent, { id, assistant, hours: draw.hours });
}

export const absenceSteps = [
  step(
    "ask for time off",
    5,
    {
      ...arrangement,
      place: anyPlace,
      inDays: days(0, 30),
      length: days(0, 29),
      stages: fc.nat(5),
    },
    async (world, draw) => {
      const { model, today } = world;
      const seat = pick(model.team.seats, draw.place);
      if (!seat) return;
      const from = today + draw.inDays;
      const asked = { assistant: seat.assistant, from, to: from + draw.length };
      const input = { startsOn: dateOf(from), endsOn: dateOf(asked.to) };
      const done = await attempt(
        world,
        `${describe(world, asked)} is asked for`,
        draw.isLost,
        (options) =>
          assistantAt(world, seat.assistant).api.assistants.timeOff.request(input, options),
      );
      if (!done) return;
      const absence: Absence = { ...asked, id: done.answer.id, status: "requested" };
      model.team.absences.push(absence);
      // Most go straight on, or few would be covered before the days pass.
      if (draw.stages > 0) await decide(world, absence, true, false);
      if (draw.stages > 1) await cover(world, absence, seat, draw);
    },
  ),
  step(
    "approve or decline time off",
    1,
    { place: anyPlace, isLost: sometimes },
    async (world, draw) => {
      const absence = pick(world.model.team.absences, draw.place);
      if (absence) await decide(world, absence, absence.status !== "approved", draw.isLost);
    },
  ),
  step("withdraw time off", 1, { place: anyPlace, isLost: sometimes }, async (world, draw) => {
    const { team } = world.model;
    const absence = pick(
      team.absences.filter(({ assistant }) => !team.inactive.has(assistant)),
      draw.place,
    );
    if (!absence) return;
    const { api } = assistantAt(world, absence.assistant);
    const done = await attempt(
      world,
      `${describe(world, absence)} is withdrawn`,
      draw.isLost,
      (options) => api.assistants.timeOff.withdraw({ id: absence.id }, options),
    );
    if (!done) return;
    team.absences = team.absences.filter((one) => one !== absence);
    dropCovers(world.model, (one) => one.absence === absence.id);
  }),
  step("arrange or change cover", 3, { ...arrangement, place: anyPlace }, async (world, draw) => {
    const { model } = world;
    const affected = model.team.absences
      .filter(({ status }) => status === "approved")
      .flatMap((absence) =>
        model.team.seats
          .filter((seat) => seat.assistant === absence.assistant)
          .filter((seat) => daysWithin(model, seat, absence).length > 0)
          .map((seat) => ({ absence, seat })),
      );
    const one = pick(affected, draw.place);
    if (one) await cover(world, one.absence, one.seat, draw);
  }),
];
