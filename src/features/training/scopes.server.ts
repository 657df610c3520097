import { sql, type SQL, type SQLWrapper } from "drizzle-orm";
import { certificates } from "./tables.server";

/**
 * The assistant passed every required module, or the owner vouched for them. The certificate of a
 * single module does not certify anyone.
 */
export const isCertified = (assistantId: SQLWrapper | string): SQL<boolean> =>
  sql`(${assistantId} in (select assistant_id from ${certificates} where is_course))`;
