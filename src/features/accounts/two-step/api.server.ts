import { parsePhoneNumberFromString } from "libphonenumber-js/min";
import { z } from "zod";
import { allowing, anyone, anyStaff } from "~/platform/api/procedures.server";
import type { HalfSignedIn, RequestCtx } from "~/platform/context.server";
import { DomainError } from "~/platform/errors";
import { line } from "~/platform/schemas";
import { confirmPassword } from "../passwords.server";
import { withPassword } from "../schemas";
import {
  beginEnrollment,
  confirmEnrollment,
  removeFactor,
  renewBackupCodes,
} from "./change-factors.server";
import { describeTwoStep } from "./factors.server";
import { codeSources, factorTypes } from "./model";
import { passSecondStep, textSignInCode } from "./pass-second-step.server";
import { requireTwoStepOf } from "./policy.server";

const phoneProblem = "Enter a mobile number, with its country code outside the US and Canada";
const phoneSchema = line(40, phoneProblem)
  .transform((typed) => parsePhoneNumberFromString(typed, "US"))
  .transform((phone) => (phone?.isPossible() ? phone.number : ""))
  .refine(Boolean, phoneProblem);

const byApp = z.object({ type: z.literal("totp") });
const byPhone = z.object({ type: z.literal("phone"), phone: phoneSchema });

/** People type the spaces and the hyphen that they see. */
const codeSchema = line(40, "Enter the code")
  .overwrite((typed) => typed.replace(/[\s-]/g, "").toUpperCase())
  .min(1, "Enter the code");

const confirmationSchema = z.object({ type: z.enum(factorTypes), code: codeSchema });
const appKeySchema = z.object({ key: z.string(), uri: z.string() }).nullable();
const enrolledSchema = z.object({ backupCodes: z.array(z.string()).nullable() });
const stateSchema = z.object({
  factors: z.array(
    z.object({ type: z.enum(factorTypes), addedAt: z.date(), numberEnding: z.string().nullable() }),
  ),
  backupCodesLeft: z.int(),
  canText: z.boolean(),
  isRequired: z.boolean(),
});

/** For someone who is signed in. */
export const twoStepApi = {
  get: anyStaff.reads
    .output(stateSchema)
    .handler(({ context }) => describeTwoStep(context, context.actor)),
  begin: anyStaff.writesInSteps
    .input(
      z.discriminatedUnion("type", [
        byApp.extend(withPassword.shape),
        byPhone.extend(withPassword.shape),
      ]),
    )
    .output(appKeySchema)
    .handler(async ({ context, input }) => {
      await confirmPassword(context, input.password);
      return beginEnrollment(context, context.actor, input);
    }),
  confirm: anyStaff.writesInSteps
    .input(confirmationSchema)
    .output(enrolledSchema)
    .handler(({ context, input }) =>
      confirmEnrollment(context, context.actor, input.type, input.code),
    ),
  remove: anyStaff.writesInSteps
    .input(withPassword.extend({ type: z.enum(factorTypes) }))
    .output(z.void())
    .handler(async ({ context, input }) => {
      await confirmPassword(context, input.password);
      await removeFactor(context, input.type);
    }),
  renewBackupCodes: anyStaff.writesInSteps
    .input(withPassword)
    .output(z.array(z.string()))
    .handler(async ({ context, input }) => {
      await confirmPassword(context, input.password);
      return renewBackupCodes(context);
    }),
  requireOfAdmins: allowing("administration")
    .writes.input(z.object({ isRequired: z.boolean() }))
    .handler(({ context, input }) => requireTwoStepOf(context, "admin", input.isRequired)),
  requireOfAssistants: allowing("administration")
    .writes.input(z.object({ isRequired: z.boolean() }))
    .handler(({ context, input }) => requireTwoStepOf(context, "va", input.isRequired)),
};

// Someone who owes a code may not enroll, or a password alone would bring its own second step.
function requireStepOwed({ halfSignedIn }: RequestCtx, step: HalfSignedIn["owes"]) {
  if (halfSignedIn?.owes === step) return halfSignedIn;
  throw new DomainError("CONFLICT", "This sign-in has expired. Please start again.");
}

/** For someone who has signed in but has not passed the second step. */
export const secondStepApi = {
  get: anyone.reads
    .output(stateSchema.nullable())
    .handler(({ context }) =>
      context.halfSignedIn ? describeTwoStep(context, context.halfSignedIn) : null,
    ),
  textCode: anyone.writesInSteps.handler(({ context }) =>
    textSignInCode(context, requireStepOwed(context, "code")),
  ),
  pass: anyone.writesInSteps
    .input(z.object({ source: z.enum(codeSources), code: codeSchema }))
    .handler(({ context, input }) =>
      passSecondStep(context, requireStepOwed(context, "code"), input.source, input.code),
    ),
  begin: anyone.writesInSteps
    .input(z.discriminatedUnion("type", [byApp, byPhone]))
    .output(appKeySchema)
    .handler(({ context, input }) =>
      beginEnrollment(context, requireStepOwed(context, "enrolment"), input),
    ),
  confirm: anyone.writesInSteps
    .input(confirmationSchema)
    .output(enrolledSchema)
    .handler(({ context, input }) =>
      confirmEnrollment(context, requireStepOwed(context, "enrolment"), input.type, input.code),
    ),
};
