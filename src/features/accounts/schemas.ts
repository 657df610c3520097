import { z } from "zod";
import { emailSchema, requiredLine } from "~/platform/schemas";
import { accessLevels } from "./access-levels";
import { PASSWORD_MAX_LENGTH, PASSWORD_MIN_LENGTH } from "./model";

export const newAccountSchema = z.object({
  name: requiredLine(120, "Enter your name"),
  // Better Auth refuses at sign-in some addresses that we would happily write to.
  email: emailSchema.pipe(z.email("Use an address with only letters, digits and . _ + -")),
  password: z
    .string("Choose a password")
    .min(PASSWORD_MIN_LENGTH, `Use at least ${PASSWORD_MIN_LENGTH} characters`)
    .max(PASSWORD_MAX_LENGTH, `Use at most ${PASSWORD_MAX_LENGTH} characters`),
});
export type NewAccount = z.output<typeof newAccountSchema>;

export const givenPasswordSchema = z
  .string("Enter your password")
  .min(1, "Enter your password")
  .max(PASSWORD_MAX_LENGTH, `A password has at most ${PASSWORD_MAX_LENGTH} characters`);

/** For a change that could lock her out, or let another in: an open session is not enough. */
export const withPassword = z.object({ password: givenPasswordSchema });

/** It has no default, so that nobody gets full access by accident. */
export const accessLevelSchema = z.enum(accessLevels, "Choose an access level");

export const positionSchema = z.discriminatedUnion(
  "role",
  [
    z.object({ role: z.literal("admin"), accessLevel: accessLevelSchema }),
    z.object({ role: z.literal("va") }),
  ],
  "Choose a role",
);
