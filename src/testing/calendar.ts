import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { onTestFinished } from "vitest";
import { onlyRow } from "~/platform/db/rows.server";
import { calls } from "~/features/booking/tables.server";
import { bookingForm, createMailingAgency } from "./booking";

/** An agency where Nora has booked her assessment, and whose mail about that is already gone. */
export async function createAgencyWithCall() {
  const agency = await createMailingAgency();
  await agency.api.booking.assessments.book(bookingForm);
  await agency.deliver();
  agency.smtp.received.length = 0;
  const call = onlyRow(await agency.ctx.db.select().from(calls));
  return {
    ...agency,
    call,
    clientId: call.clientId,
    hostId: call.hostId,
    owner: agency.admin.api.booking,
  };
}

/** A calendar file. Each event is its lines, with a space between one and the next. */
export function calendarOf(...events: string[]): string {
  const lines = events.flatMap((event) => [
    "BEGIN:VEVENT",
    ...event.split(/ (?=[A-Z-]+[:;])/),
    "END:VEVENT",
  ]);
  return ["BEGIN:VCALENDAR", "VERSION:2.0", ...lines, "END:VCALENDAR", ""].join("\r\n");
}

/** A web server on loopback, for as long as the test runs. */
export async function startFeedServer(answer: RequestListener, host = "127.0.0.1") {
  const paths: string[] = [];
  const server = createServer((request, response) => {
    paths.push(request.url ?? "");
    answer(request, response);
  });
  await once(server.listen(0, host), "listening");
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  const { port } = server.address() as AddressInfo;
  return { url: `http://${host}:${port}`, port, paths };
}
