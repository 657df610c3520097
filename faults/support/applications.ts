import { randomBytes, randomUUID } from "node:crypto";
import { portal } from "./owner";

/** Random bytes, which no compression makes smaller. */
export const cvOf = (megabytes: number) =>
  new File(["%PDF-1.4", randomBytes(megabytes * 1024 * 1024 - 13), "%%EOF"], "cv.pdf");

/** Sends what the form at /apply sends. */
export function apply(url: string, cv: File): Promise<void> {
  return portal(url, "", { "idempotency-key": randomUUID() }).assistants.applications.submit({
    ...{ name: "Bea Cruz", email: `${randomUUID()}@example.com`, bio: "Ten years in operations" },
    ...{ skills: ["Operations"], timeZone: "America/Chicago", region: "us" },
    ...{ hoursPerWeek: 20, hourlyRate: "22", cv },
  });
}
