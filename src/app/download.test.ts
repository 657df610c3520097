import { expect, test } from "vitest";
import { createTestAgency } from "~/testing/agency";
import { loader as analytics } from "./routes/admin/analytics/export";
import { loader as cv } from "./routes/admin/assistants/cv";
import { loader as billing } from "./routes/admin/billing/export";
import { loader as invoice } from "./routes/admin/billing/invoice-pdf";
import { loader as clientData } from "./routes/admin/crm/client-data";
import { loader as clients } from "./routes/admin/crm/export";
import { loader as hours } from "./routes/admin/hours/export";
import { loader as mailingList } from "./routes/admin/mailing-list";
import { loader as payRun } from "./routes/admin/pay/export";
import { loader as backup } from "./routes/admin/settings/backup-file";
import { loader as template } from "./routes/admin/settings/import-template";
import { loader as attachment } from "./routes/auth/files/attachment";
import { loader as certificate } from "./routes/auth/files/certificate";
import { loader as myInvoice } from "./routes/my/invoice-pdf";
import { loader as calendarFile } from "./routes/site/booking/calendar-file";

const adminFiles = {
  analytics,
  cv,
  billing,
  invoice,
  clientData,
  clients,
  hours,
  mailingList,
  payRun,
  backup,
  template,
};
const FEBRUARY = "?from=2027-02-01&to=2027-02-28";

/** Follows a link whose every path parameter is `id`. React Router answers with a thrown redirect. */
function follow(loader, { api, ctx }, { id = "missing", query = "", ...init } = {}) {
  const request = new Request(`http://localhost:3000/file${query}`, init);
  const params = new Proxy({ id }, { get: () => id });
  const context = { api, visit: { actor: ctx.actor ?? null, wasIdle: false } };
  return loader({ request, params, context }).catch((thrown) => thrown);
}

test("a download is a named attachment that the browser will not run", async () => {
  const admin = await (await createTestAgency()).addAdmin();
  const response = await follow(hours, admin, { query: FEBRUARY });

  expect(Object.fromEntries(response.headers)).toEqual({
    "content-type": "text/csv; charset=utf-8",
    "content-disposition": 'attachment; filename="hours-2027-02-01-to-2027-02-28.csv"',
    "content-security-policy": "default-src 'none'; frame-ancestors 'none'; sandbox",
    "x-robots-tag": "noindex",
  });
  expect(await (await follow(clients, admin)).text()).toMatch(/^First name,.+\r\n$/i);
});

test("whoever may not have a file is sent to the right sign-in page", async () => {
  const agency = await createTestAgency();
  const va = await agency.addVa();
  const sentTo = async (loader, person) => (await follow(loader, person)).headers.get("location");

  for (const [name, loader] of Object.entries(adminFiles)) {
    expect(await sentTo(loader, agency), name).toBe("/admin-auth?next=%2Ffile");
    expect(await sentTo(loader, va), name).toMatch(/^\/admin-auth\?.*denied/);
  }
  expect(await sentTo(attachment, agency)).toBe("/admin-auth");
  expect(await sentTo(certificate, agency)).toBe("/admin-auth");
  expect(await sentTo(myInvoice, agency)).toBe("/my/sign-in");
});

test("a missing file is a 404, and bad input is a 400 that says what is wrong", async () => {
  const admin = await (await createTestAgency()).addAdmin();
  const byId = {
    cv,
    invoice,
    clientData,
    payRun,
    backup,
    template,
    attachment,
    certificate,
    calendarFile,
  };

  for (const [name, loader] of Object.entries(byId)) {
    expect((await follow(loader, admin)).status, name).toBe(404);
    expect([400, 404], name).toContain(
      (await follow(loader, admin, { id: "x".repeat(300) })).status,
    );
  }
  const response = await follow(hours, admin, { query: "?from=soon" });
  expect([response.status, await response.text()]).toEqual([
    400,
    "We couldn’t create that file. Choose a date",
  ]);
  expect((await follow(analytics, admin, { query: "?report=none" })).status).toBe(400);
});

test("a HEAD request exports nothing, and another website's link exports no pay run", async () => {
  const admin = await (await createTestAgency()).addAdmin();
  const linkedFrom = async (site) =>
    (await follow(payRun, admin, { headers: { "sec-fetch-site": site } })).status;

  for (const [name, loader] of Object.entries(adminFiles)) {
    expect((await follow(loader, admin, { method: "HEAD" })).status, name).toBe(405);
  }
  expect([await linkedFrom("cross-site"), await linkedFrom("same-site")]).toEqual([403, 403]);
  // These two are let through, to look for a run that does not exist.
  expect([await linkedFrom("same-origin"), await linkedFrom("none")]).toEqual([404, 404]);
});
