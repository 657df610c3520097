export type Audience = "anyone" | "staff" | "va" | "admin" | "client";
export type AccessTable = Record<string, Audience>;
