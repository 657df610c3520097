import { type Days, fallsIn } from "~/platform/db/days.server";
import { siteVisits } from "./tables.server";

export const wasVisitedIn = (days: Days) => fallsIn(siteVisits.day, days);
