import { index, layout, route } from "@react-router/dev/routes";

const file = (name: string) => `routes/admin/${name}`;

export const adminPages = [
  layout(file("shell.tsx"), [
    route("admin", file("home.ts")),
    route("admin/dashboard", file("dashboard.tsx")),
    route("admin/calendar", file("calendar/calendar.tsx")),
    route("admin-bookings", file("bookings.tsx")),
    route("admin/messages", file("messages.tsx")),
    route("admin/crm", file("crm/clients.tsx")),
    route("admin/crm/import", file("crm/import.tsx")),
    route("admin/crm/:clientId", file("crm/client.tsx")),
    route("admin/crm/:clientId/search", file("crm/search.tsx")),
    route("admin/vas", file("assistants/assistants.tsx")),
    route("admin/vas/:vaId", file("assistants/assistant.tsx")),
    route("admin/training", file("training/course.tsx")),
    route("admin/training/:moduleId", file("training/module-editor.tsx")),
    route("admin/papers", file("papers/papers.tsx")),
    route("admin/hours", file("hours/hours.tsx")),
    route("admin/hours/:assistantId", file("hours/week.tsx")),
    route("admin/billing", file("billing/billing.tsx")),
    route("admin/billing/:id", file("billing/invoice.tsx")),
    route("admin/pay", file("pay/pay-runs.tsx")),
    route("admin/pay/:runId", file("pay/pay-run.tsx")),
    route("admin/tax-forms", file("papers/tax-forms.tsx")),
    route("admin/analytics", file("analytics/analytics.tsx")),
    route("admin/account", "routes/auth/account.tsx"),
    route("admin/settings/site", file("website.tsx")),
    route("admin/settings", file("settings/layout.tsx"), [
      index(file("settings/agency.tsx")),
      route("hours", file("settings/availability.tsx")),
      route("packages", file("settings/packages.tsx")),
      route("mail", file("settings/mail.tsx")),
      route("payments", file("settings/payments.tsx")),
      route("team", file("settings/team.tsx")),
      route("api-keys", file("settings/api-keys.tsx")),
      route("audit", file("settings/audit.tsx")),
      route("backups", file("settings/backups.tsx")),
      route("moving-in", file("settings/moving-in.tsx")),
    ]),
  ]),
];

export const adminFiles = [
  route("admin/crm/export.csv", file("crm/export.ts")),
  route("admin/crm/:clientId/data.json", file("crm/client-data.ts")),
  route("admin/applications/:applicationId/cv", file("assistants/cv.ts")),
  route("admin/papers/:id/pdf", file("papers/paper-pdf.ts")),
  route("admin/papers/uploads/:id", file("papers/upload.ts")),
  route("admin/tax-forms/:id", file("papers/tax-form.ts")),
  route("admin/hours/export.csv", file("hours/export.ts")),
  route("admin/billing/export/:of", file("billing/export.ts")),
  route("admin/billing/:id/pdf", file("billing/invoice-pdf.ts")),
  route("admin/pay/:runId/export.csv", file("pay/export.ts")),
  route("admin/analytics/export.csv", file("analytics/export.ts")),
  route("admin/mailing-list.csv", file("mailing-list.ts")),
  route("admin/backups/:name", file("settings/backup-file.ts")),
  route("admin/settings/moving-in/templates/:kind", file("settings/import-template.ts")),
  // A host's calendar program fetches this with the token alone.
  route("calendar/:token/calls.ics", file("calendar/subscription.ts")),
];
