import { ChevronLeft, ChevronRight } from "lucide-react";
import { addMonths, dayLabel, daysOf, leadingBlanks, monthLabel, monthOf } from "./months";

const weekdays = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];

type MonthGridProps = {
  month: string;
  today: string;
  lastDay: string;
  freeDays: Set<string>;
  selectedDay: string | undefined;
  onMonth: (month: string) => void;
  onDay: (day: string) => void;
};

export function MonthGrid(props: MonthGridProps) {
  const { month, today, lastDay, freeDays, selectedDay, onMonth, onDay } = props;
  const step = (label: string, by: number, isAllowed: boolean) => (
    // aria-disabled rather than disabled, which would drop the focus on reaching the last month.
    <button
      type="button"
      className="round"
      aria-label={label}
      aria-disabled={!isAllowed}
      onClick={() => isAllowed && onMonth(addMonths(month, by))}
    >
      {by < 0 ? <ChevronLeft /> : <ChevronRight />}
    </button>
  );

  return (
    <div>
      <div className="pick-title">
        <b aria-live="polite">{monthLabel(month)}</b>
        {step("Previous month", -1, month > monthOf(today))}
        {step("Next month", 1, month < monthOf(lastDay))}
      </div>
      <div className="month" role="group" aria-label="Day">
        {weekdays.map((weekday) => (
          <small key={weekday} aria-hidden>
            {weekday}
          </small>
        ))}
        {Array.from({ length: leadingBlanks(month) }, (_, blank) => (
          <span key={blank} />
        ))}
        {daysOf(month).map((day, index) => (
          <button
            key={day}
            type="button"
            aria-label={dayLabel(day)}
            aria-pressed={day === selectedDay}
            aria-current={day === today ? "date" : undefined}
            disabled={!freeDays.has(day)}
            onClick={() => onDay(day)}
          >
            {index + 1}
          </button>
        ))}
      </div>
    </div>
  );
}
