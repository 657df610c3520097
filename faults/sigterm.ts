import assert from "node:assert/strict";
import { once } from "node:events";
import { type IncomingMessage, request } from "node:http";
import { checkBookings, openForBusiness } from "./support/agency";
import { startServer } from "./support/alongside";
import type { Booking } from "./support/bookings";
import { watchBell } from "./support/owner";
import { until } from "./support/until";
import type { Trial } from "./trial";

/** Resolves once the server has taken up the request. Its body goes when the result is called. */
async function beginBooking(url: string, booking: Booking) {
  const sending = request(`${url}/api/v1/bookings`, {
    method: "POST",
    headers: { "content-type": "application/json", expect: "100-continue" },
  });
  await once(sending, "continue");
  return async () => {
    sending.end(JSON.stringify(booking));
    const [response] = (await once(sending, "response")) as [IncomingMessage];
    return response.resume().statusCode;
  };
}

export const sigterm: Trial = async ({ newAgency, isShort }) => {
  const rounds = isShort ? 1 : 5;
  const env = await newAgency();
  const { visitors, cookie, server: first } = await openForBusiness(env);

  for (let round = 1; round <= rounds; round++) {
    const server = round === 1 ? first : await startServer(env);
    // An open portal must not hold the server up.
    const bell = await watchBell(server.url, cookie);
    await visitors.during(server.url, async () => {
      const booking = visitors.next();
      const finish = await beginBooking(server.url, booking);
      const stopped = server.stop();
      await until("the server begins to stop", () => !bell.isOpen());
      assert.equal(await finish(), 201);
      visitors.acknowledged.push(booking);
      await stopped;
    });
  }

  assert.deepEqual(
    visitors.failed.filter(({ status }) => status !== 0),
    [],
  );
  await checkBookings(env, visitors);
  return `${rounds} stops, each finishing its half-sent booking and exiting with 0; ${visitors.acknowledged.length} acknowledged bookings, all whole`;
};
