import { gte } from "drizzle-orm";
import { notifications } from "./tables.server";

export const wasNotifiedSince = (instant: Date) => gte(notifications.createdAt, instant);
