/** An admin with full access is admitted wherever a lesser level is. "admin" is all three levels. */
export type Audience =
  | "anyone"
  | "client"
  | "client or colleague"
  | "staff"
  | "va"
  | "va or operations"
  | "admin"
  | "operations"
  | "bookkeeping"
  | "full";
export type AccessTable = Record<string, Audience>;
