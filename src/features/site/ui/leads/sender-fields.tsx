import type { FieldProblems } from "~/platform/errors";
import { EMAIL_MAX_LENGTH } from "~/platform/text-rules";
import { FormError, Honeypot, TextField } from "~/ui/site/fields";
import { NAME_MAX_LENGTH } from "../../leads/model";

/** A form that the server sent back, with everything that the visitor typed. */
export type Refusal = { typed: Record<string, string>; problems: FieldProblems; message: string };

const shownFields = ["firstName", "lastName", "email", "message"];

/** Keeps what the visitor typed in a field, and focuses the first one that needs correcting. */
export function kept(name: string, refusal?: Refusal) {
  return {
    name,
    defaultValue: refusal?.typed[name],
    error: refusal?.problems[name],
    autoFocus: shownFields.find((field) => refusal?.problems[field]) === name,
  };
}

export function SenderFields({ refusal }: { refusal?: Refusal }) {
  return (
    <>
      <TextField
        label="First name"
        required
        autoComplete="given-name"
        maxLength={NAME_MAX_LENGTH}
        {...kept("firstName", refusal)}
      />
      <TextField
        label="Last name"
        optional
        autoComplete="family-name"
        maxLength={NAME_MAX_LENGTH}
        {...kept("lastName", refusal)}
      />
      <TextField
        label="Email"
        wide
        required
        type="email"
        autoComplete="email"
        maxLength={EMAIL_MAX_LENGTH}
        {...kept("email", refusal)}
      />
      <Honeypot />
    </>
  );
}

/** Whatever was refused that has no field to be shown beside. */
export function OtherProblem({ refusal }: { refusal?: Refusal }) {
  if (!refusal) return null;
  const problems = Object.entries(refusal.problems);
  const unplaced = problems.find(([field]) => !shownFields.includes(field));
  return <FormError>{problems.length > 0 ? unplaced?.[1] : refusal.message}</FormError>;
}
