import type { api, Output } from "~/platform/api/client";

export type Day = Output<typeof api.workday.get>;
export type DayTask = Day["tasks"][number];
export type DayClient = Day["clients"][number];
