import { isNull } from "drizzle-orm";
import { tasks } from "./tables.server";

export const isOpenTask = isNull(tasks.completedAt);
