import { keepPreviousData, useQuery } from "@tanstack/react-query";
import type { api, Output } from "~/platform/api/client";
import { orpc } from "~/platform/api/queries";
import { addDays } from "~/platform/time/dates";
import { useUrlParam } from "~/ui/hooks/use-url-param";

export type Week = Output<typeof api.hours.weeks.get>;
export type Entry = Week["entries"][number];

/** A date from the address, or null if it is none. */
export function useDateParam(name: string) {
  const [text, setText] = useUrlParam(name);
  const isDate =
    text && /^20\d\d-\d\d-\d\d$/.test(text) && Date.parse(text) > 0 && addDays(text, 0) === text;
  return [isDate ? text : null, setText] as const;
}

/** The week that the address names. An admin says whose. */
export function useWeek(assistantId?: string) {
  const [date] = useDateParam("week");
  return useQuery(
    orpc.hours.weeks.get.queryOptions({
      input: { assistantId, date },
      placeholderData: keepPreviousData,
    }),
  );
}

/** Under this name, what is typed in the sheet is kept until it is saved. */
export const sheetDraftOf = (week: Week) => `hours.sheet.${week.assistantId}.${week.startsOn}`;
