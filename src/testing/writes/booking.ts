import { calls, feeds } from "~/features/booking/tables.server";
import { HOUR_MS } from "~/platform/time/durations";
import { createTestAgency } from "../agency";
import { bookingForm, tokenOf } from "../booking";
import { calendarOf, startFeedServer } from "../calendar";
import { editFor, kept, rowOf, rowsIn, tellsAgain, tokenIn } from "./row";
import { office, serving } from "./scenes";

const start = "2027-03-04T15:00:00Z";
const timeZone = "America/Chicago";
const AFTER_THE_CALL = "2027-03-03T17:00:00Z";

const booked = kept(async () => {
  const given = await office();
  const receipt = await given.visitor.booking.assessments.book(bookingForm);
  const { id, token, hostId } = await rowOf(given.agency, calls);
  const interview = { clientId: given.clientId, hostId, kind: "interview" as const };
  return { ...given, receipt, id, token, interview };
});

async function withCalendar() {
  const agency = await createTestAgency({ env: { ALLOW_PRIVATE_FEEDS: "true" } });
  const { api: owner } = await agency.addAdmin();
  const file = calendarOf("UID:1 DTSTART:20270303T150000Z DTEND:20270303T160000Z");
  const { url, paths } = await startFeedServer((_, response) => response.end(file));
  return { agency, owner, address: `${url}/private.ics`, outside: () => paths };
}

export const bookingWrites = [
  ...rowsIn(office, {
    "booking.availability.setMine": async ({ owner }) => [
      owner,
      { ...(await owner.booking.availability.getMine()), noticeHours: 6 },
    ],
    "booking.availability.editMine": async ({ owner }) => [
      owner,
      await editFor(owner.booking.availability.editMine, { noticeHours: 6 }),
    ],
    "booking.assessments.book": ({ visitor }) => [visitor, bookingForm],
    "booking.calendar.setMySubscription": ({ owner }) => [owner, { isOn: true }],
  }),
  ...rowsIn(booked, {
    "booking.assessments.saveReviewNotes": ({ visitor, receipt }) => [
      visitor,
      { token: tokenOf(receipt), tools: "Notion" },
    ],
    "booking.calls.schedule": ({ owner, interview }) => [owner, { ...interview, start }],
    "booking.calls.move": ({ owner, id }) => [owner, { id, start }],
    "booking.calls.changeHost": ({ owner, id, ada }) => [owner, { id, userId: ada.userId }],
    "booking.calls.resend": tellsAgain(({ owner, id }) => [owner, { id }]),
    "booking.calls.cancel": ({ owner, id }) => [owner, { id }],
    "booking.calls.recordOutcome": ({ agency, owner, id }) => {
      agency.setNow(AFTER_THE_CALL);
      return [owner, { id, outcome: "held" }];
    },
    "booking.calls.saveNotes": async ({ owner, id }) => [
      owner,
      await editFor(owner.booking.calls.saveNotes, { goals: "Wholesale" }, { id }),
    ],
    "booking.guestCall.move": ({ visitor, token }) => [visitor, { token, start, timeZone }],
    "booking.guestCall.cancel": ({ visitor, token }) => [visitor, { token }],
    "booking.links.send": tellsAgain(({ owner, interview }) => [owner, interview]),
    "booking.links.offerRebooking": tellsAgain(async ({ agency, owner, id }) => {
      agency.setNow(AFTER_THE_CALL);
      await owner.booking.calls.recordOutcome({ id, outcome: "no_show" });
      return [owner, { callId: id }];
    }),
    "booking.links.book": async ({ owner, visitor, interview }) => {
      const { link } = await owner.booking.links.send(interview);
      return [visitor, { token: tokenIn(link), start, timeZone }];
    },
  }),
  ...rowsIn(serving, { "booking.my.book": ({ hana }) => [hana.api, { start, timeZone }] }),
  ...rowsIn(withCalendar, {
    "booking.feeds.add": ({ owner, address }) => [owner, { address }],
    "booking.feeds.refreshMine": async ({ agency, owner, address }) => {
      await owner.booking.feeds.add({ address });
      agency.advance(HOUR_MS);
      return [owner];
    },
    "booking.feeds.remove": async ({ agency, owner, address }) => {
      await owner.booking.feeds.add({ address });
      return [owner, { id: (await rowOf(agency, feeds)).id }];
    },
  }),
];
