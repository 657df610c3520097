// Sends each reported case's requests to a new installation, as a signed-in admin.
import assert from "node:assert/strict";
import { reportedCases, withNewAgency } from "./support/reported";

type Step = { route: string; body: unknown; status: number } | { q: string; finds: number };

const cases = reportedCases<{ steps: Step[] }>("requests");
for (const { name, steps } of cases) {
  await withNewAgency(async (admin) => {
    for (const step of steps) {
      if ("q" in step) {
        const { body } = await admin.json("GET", `/api/v1/search?q=${encodeURIComponent(step.q)}`);
        const { clients } = body as { clients: unknown[] };
        assert.equal(clients.length, step.finds, `${name}: "${step.q}" found ${clients.length}`);
      } else {
        const { status, body } = await admin.json("POST", step.route, step.body);
        assert.equal(status, step.status, `${name}: ${status} ${JSON.stringify(body)}`);
      }
    }
  });
}

console.log(`Reported requests: ${cases.length} cases agree.`);
