import { gte, isNull } from "drizzle-orm";
import { tasks } from "./tables.server";

export const isOpenTask = isNull(tasks.completedAt);
export const wasDoneSince = (instant: Date) => gte(tasks.completedAt, instant);
