const statusByCode = {
  BAD_REQUEST: 400,
  UNAUTHORIZED: 401,
  FORBIDDEN: 403,
  NOT_FOUND: 404,
  CONFLICT: 409,
  EDIT_CONFLICT: 409,
  SLOT_TAKEN: 409,
  PAYLOAD_TOO_LARGE: 413,
  TOO_MANY_REQUESTS: 429,
  STORAGE_FULL: 507,
} as const;

type ErrorCode = keyof typeof statusByCode;

/** Whether a reply with this status has a message that was written for the user. */
export const isRefusalStatus = (status: number) =>
  status < 500 || status === statusByCode.STORAGE_FULL;

/** Messages by field name, such as `{ email: "Enter your email address" }`. */
export type FieldProblems = Record<string, string>;

/** A refusal whose message is written for the user, and is shown as it is. */
export class DomainError extends Error {
  readonly status: (typeof statusByCode)[ErrorCode];

  constructor(
    readonly code: ErrorCode,
    message: string,
    readonly fields?: FieldProblems,
    /** With an EDIT_CONFLICT: what someone else saved in each field that both changed. */
    readonly theirs?: Record<string, unknown>,
  ) {
    super(message);
    this.status = statusByCode[code];
  }
}

/** A refusal of input, which a form shows beside each named field. */
export function badInput(fields: FieldProblems): DomainError {
  const message = Object.entries(fields).map(([field, problem]) => `${field}: ${problem}`);
  return new DomainError("BAD_REQUEST", message.join("; "), fields);
}

/** The first problem of each field, from a schema's list of issues. */
export function problemsByField(
  issues: readonly { message: string; path?: readonly (PropertyKey | { key: PropertyKey })[] }[],
): FieldProblems {
  const fields = new Map<string, string>();
  for (const { path = [], message } of issues) {
    const steps = path.map((step) => String(typeof step === "object" ? step.key : step));
    const field = steps.join(".") || "input";
    const isNoObject = path.length === 0 && message.includes("expected object");
    if (!fields.has(field)) fields.set(field, isNoObject ? "Send a valid JSON object" : message);
  }
  return Object.fromEntries(fields);
}
