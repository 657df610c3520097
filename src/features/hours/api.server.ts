import { myHoursApi, periodsApi } from "./balances/api.server";
import { entriesApi } from "./entries/api.server";
import { reportApi } from "./report/api.server";
import { taskTimeApi } from "./tasks/api.server";
import { timerApi } from "./timer/api.server";
import { weeksApi } from "./weeks/api.server";

export const hoursApi = {
  timer: timerApi,
  tasks: taskTimeApi,
  entries: entriesApi,
  weeks: weeksApi,
  periods: periodsApi,
  report: reportApi,
  my: myHoursApi,
};
