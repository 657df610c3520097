import { ESLint } from "eslint";
import { expect, test } from "vitest";

const eslint = new ESLint();

async function brokenRules(code, filePath) {
  const [{ messages }] = await eslint.lintText(code, { filePath });
  expect(messages.filter(({ fatal }) => fatal)).toEqual([]);
  return messages.flatMap(({ ruleId }) => ruleId.match(/^alongside\/(.+)/)?.[1] ?? []);
}

const withInvoices = (code) =>
  `import { invoices } from "~/features/billing/tables.server"; ${code}`;

test.each([
  "lt(invoices.dueOn, today)",
  "isNull(invoices.voidedAt)",
  "sql`${invoices.dueOn} < ${today}`",
  "sql`${today} > ${invoices.dueOn}`",
  "sql`(${invoices.voidedAt} at time zone ${zone})::date = ${today}`",
  "sql`select from ${invoices} late where late.due_on < ${today}`",
  'const late = alias(invoices, "late"); lt(late.dueOn, today)',
  "const { dueOn } = invoices",
  'order.status === "requested"',
])("only the owner of a table may write %s", async (code) => {
  const source = withInvoices(code);

  expect(await brokenRules(source, "src/features/insights/late.server.ts")).toEqual([
    "states-have-one-owner",
  ]);
  expect(await brokenRules(source, "src/features/billing/late.server.ts")).toEqual([]);
});

test.each([
  "db.select({ dueOn: invoices.dueOn }).orderBy(desc(invoices.dueOn))",
  "eq(invoices.clientId, clientId)",
  "sql`min(${invoices.dueOn})`",
])("any feature may write %s", async (code) => {
  const source = withInvoices(code);
  expect(await brokenRules(source, "src/features/insights/late.server.ts")).toEqual([]);
});

test.each([
  ['<Link to="/admin/crm" />', ["typed-links"]],
  ["navigate(`/va/clients/${id}`)", ["typed-links"]],
  ['redirect("/my?welcome")', ["typed-links"]],
  ['<Link to={href("/admin/crm")} />', []],
  ['<a href="/values" />', []],
  ["<Dialog><div><form /></div></Dialog>", ["one-form-dialog"]],
  ['new Intl.ListFormat("en-US")', ["one-list-formatter"]],
  ["URL.createObjectURL(file)", ["one-way-to-download"]],
  ['headers.set("Content-Disposition", "attachment")', ["one-way-to-download"]],
  ["<a href={path} download />", ["one-way-to-download"]],
  ["<p>Sign her out</p>", ["name-the-person"]],
  ["toast(`She has ${count} tasks`)", ["name-the-person"]],
  ["<p>Share the other sheet here</p>", []],
])("on a screen, %s breaks %j", async (code, rules) => {
  expect(await brokenRules(code, "src/features/clients/ui/record/card.tsx")).toEqual(rules);
});

test.each([
  'ctx.actor.role === "admin"',
  "actor?.role !== wanted",
  'before === "va"',
  'accessLevel === "full"',
  "switch (me.role) {}",
  '["admin"].includes(role)',
  'eq(users.role, "admin")',
  "sql`${users.accessLevel} = 'full'`",
])("only the accounts feature may write %s", async (code) => {
  expect(await brokenRules(code, "src/workflows/staff/invite.server.ts")).toEqual([
    "only-accounts-compares-roles",
  ]);
  expect(await brokenRules(code, "src/features/accounts/staff.server.ts")).toEqual([]);
});

test.each(['may(actor, "billing")', "homeOf[me.role]", 'isAdminWho("clients")', 'size === "full"'])(
  "any code may write %s",
  async (code) => {
    expect(await brokenRules(code, "src/workflows/staff/invite.server.ts")).toEqual([]);
  },
);
