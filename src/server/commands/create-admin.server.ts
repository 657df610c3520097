import { text } from "node:stream/consumers";
import { type AccessLevel, accessLevelLabels } from "~/features/accounts/access-levels";
import { newAccountSchema } from "~/features/accounts/schemas";
import { badInput, problemsByField } from "~/platform/errors";
import { createAdmin } from "~/workflows/staff/create-admin.server";
import { withDatabase } from "./lifetime.server";

export type CreateAdminOptions = { email: string; name: string; access: AccessLevel };

export async function createAdminCommand({
  access,
  ...options
}: CreateAdminOptions): Promise<void> {
  // `echo` and most files end in a line break, which is no part of the password.
  const password = (await text(process.stdin)).replace(/\r?\n$/, "");
  const account = newAccountSchema.safeParse({ ...options, password });
  if (!account.success) throw badInput(problemsByField(account.error.issues));

  const { isNew } = await withDatabase(
    "stop it and run this again, or open the first-admin link that it printed",
    (ctx) => createAdmin(ctx, account.data, access),
  );
  const { email } = account.data;
  console.log(isNew ? `Created the admin ${email}.` : `${email} is an admin, with a new password.`);
  console.log(`Access level: ${accessLevelLabels[access]}.`);
}
