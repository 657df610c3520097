import { myHoursApi } from "./balances/api.server";

export const hoursApi = { my: myHoursApi };
