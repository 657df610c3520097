import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { setTimeout } from "node:timers/promises";
import { PATIENCE_MS } from "./until";

const VISITORS = 4;

export function postJson(url: string, body: object, headers = {}): Promise<Response> {
  return fetch(url, {
    method: "POST",
    headers: { "content-type": "application/json", ...headers },
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(PATIENCE_MS),
  });
}

export function bookingAt(start: Date | string | undefined) {
  assert(start, "No free time is left.");
  const requestId = randomUUID();
  const email = `founder-${requestId}@example.com`;
  return { firstName: "Nora", lastName: "Quill", email, timeZone: "UTC", start, requestId };
}
export type Booking = ReturnType<typeof bookingAt>;

/** A status of 0 means that no answer came. */
export async function send(url: string, booking: Booking, headers = {}) {
  try {
    const response = await postJson(`${url}/api/v1/bookings`, booking, headers);
    return { status: response.status, text: await response.text() };
  } catch (error) {
    return { status: 0, text: String(error) };
  }
}

export type Visitors = ReturnType<typeof visitorsFor>;

/** Founders who book the given times, and remember which of their bookings were acknowledged. */
export function visitorsFor(times: Date[], headers = {}) {
  const acknowledged: Booking[] = [];
  const failed: { booking: Booking; status: number; text: string }[] = [];
  const next = () => bookingAt(times.shift());

  async function attempt(url: string, booking = next()) {
    const answer = await send(url, booking, headers);
    if (answer.status === 201) acknowledged.push(booking);
    else failed.push({ booking, ...answer });
    return answer;
  }

  async function book(url: string, booking = next()) {
    const { status, text } = await attempt(url, booking);
    assert.equal(status, 201, text);
    return booking;
  }

  /** Several book without a pause while the fault happens, which is once the first has succeeded. */
  async function during(url: string, fault: () => Promise<void>) {
    await book(url);
    const over = new AbortController();
    const visitors = Array.from({ length: VISITORS }, async () => {
      while (!over.signal.aborted) if ((await attempt(url)).status !== 201) await setTimeout(200);
    });
    await fault().finally(() => over.abort());
    await Promise.all(visitors);
  }

  return { acknowledged, failed, next, attempt, book, during };
}
