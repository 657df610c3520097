import { sql } from "drizzle-orm";
import { DomainError } from "../errors";
import { driverError } from "./outage.server";

/** What a query selects from when it has only expressions to read. */
export const noTable = sql`(select 1) as one`;

/** The row of a statement that cannot come back empty, such as an insert. */
export function onlyRow<Row>(rows: Row[]): Row {
  const [row] = rows;
  if (row === undefined) throw new Error("The statement returned no row.");
  return row;
}

/** The first row, or a 404 with the given message. */
export function foundRow<Row>(rows: Row[], whenMissing: string): Row {
  const [row] = rows;
  if (row === undefined) throw new DomainError("NOT_FOUND", whenMissing);
  return row;
}

export function violatesConstraint(error: unknown, name: string): boolean {
  const cause = driverError(error);
  return cause !== undefined && "constraint" in cause && cause.constraint === name;
}

/** The database refused the statement only because an earlier one of its transaction had failed. */
export function followsEarlierFailure(error: unknown): boolean {
  return driverError(error)?.code === "25P02";
}

/** A LIKE pattern that finds the text itself, with no character of it acting as a wildcard. */
export function containing(text: string): string {
  return `%${text.replace(/[\\%_]/g, "\\$&")}%`;
}
