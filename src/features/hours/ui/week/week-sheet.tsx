import { useMutation } from "@tanstack/react-query";
import clsx from "clsx";
import { type KeyboardEvent, useId, useRef, useState } from "react";
import { api, theirVersions } from "~/platform/api/client";
import { readDraft, writeDraft } from "~/ui/drafts";
import { FieldError, Input } from "~/ui/field";
import { formatMinutes } from "../../duration";
import { daysOfWeek, formatDay, totalMinutes } from "../../model";
import { problemOf } from "./problem-of";
import { inTurn } from "../timer/use-timer";
import { sheetDraftOf, type Week } from "./use-week";

type ByCell = Record<string, string | undefined>;

const rowClass =
  "grid grid-cols-7 items-center gap-1 px-2 py-2 md:px-4 lg:grid-cols-[minmax(0,1fr)_repeat(7,minmax(0,5rem))_4rem] lg:gap-2";
const nameClass = "truncate max-lg:col-span-5 max-lg:pl-2";
const sumClass = "text-right tabular-nums max-lg:col-span-2 max-lg:pr-2 lg:order-last";

const wasKey = (cell: string) => `${cell}_was`;

/** What is typed in each cell until the server has taken it, and why it has not. */
function useCells(week: Week) {
  const draft = sheetDraftOf(week);
  const stored = () => (readDraft(draft) ?? {}) as ByCell;
  const [typed, setTyped] = useState(stored);
  const [problems, setProblems] = useState<ByCell>({});
  const startFrom = (cell: string, was?: string) =>
    writeDraft(draft, { ...stored(), [wasKey(cell)]: was });
  const { mutateAsync } = useMutation({
    ...inTurn,
    // It runs after any earlier save of this cell, so it starts from what that one stored.
    async mutationFn({
      cell,
      ...total
    }: {
      cell: string;
      work: string;
      workedOn: string;
      duration: string;
    }) {
      const was = stored()[wasKey(cell)];
      await api.hours.entries.setDayTotal({ ...total, assistantId: week.assistantId, was });
      if (stored()[cell] !== undefined) startFrom(cell, total.duration);
    },
  });
  /** Their total, for each cell whose conflict has been shown. Only typing again replaces it. */
  const contested = useRef<ByCell>({});

  /** `was` is the saved total that the text replaces. It is kept from the first keystroke on. */
  function type(cell: string, text: string | undefined, was?: string) {
    const wasOf =
      text === undefined ? undefined : (contested.current[cell] ?? stored()[wasKey(cell)] ?? was);
    contested.current[cell] = undefined;
    const next = { ...stored(), [cell]: text, [wasKey(cell)]: wasOf };
    writeDraft(draft, Object.values(next).some((one) => one !== undefined) ? next : null);
    setTyped(next);
    setProblems((known) => ({ ...known, [cell]: undefined }));
  }

  async function save(cell: string, work: string, workedOn: string) {
    const duration = stored()[cell];
    if (duration === undefined) return;
    try {
      await mutateAsync({ cell, work, workedOn, duration });
      if (stored()[cell] === duration) type(cell, undefined);
    } catch (error) {
      contested.current[cell] = theirVersions(error)?.duration as string | undefined;
      setProblems((known) => ({ ...known, [cell]: `${formatDay(workedOn)}: ${problemOf(error)}` }));
    }
  }
  return { typed, problems, type, save };
}

/** Enter and the up and down arrows move within a day, as in a spreadsheet. */
function moveWithin(day: string, event: KeyboardEvent<HTMLInputElement>) {
  const step = { Enter: 1, ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step) return;
  event.preventDefault();
  const cell = event.currentTarget;
  const column = [...document.querySelectorAll<HTMLElement>(`[data-day="${day}"]:enabled`)];
  const next = column[column.indexOf(cell) + step];
  // Leaving a cell is what saves it.
  cell.blur();
  (next ?? cell).focus();
}

export function WeekSheet({ week }: { week: Week }) {
  const { entries, choices, today } = week;
  const { typed, problems, type, save } = useCells(week);
  const errorId = useId();
  const days = daysOfWeek(week.startsOn);
  const rows = new Map([...choices, ...entries].map(({ work, workName }) => [work, workName]));
  const sumOf = ({ work, day }: { work?: string; day?: string }) =>
    totalMinutes(
      entries.filter(
        (one) => one.work === (work ?? one.work) && one.workedOn === (day ?? one.workedOn),
      ),
    );
  // A week can be approved while it runs, and the days after its last approved time stay open.
  const isLocked = (day: string) =>
    week.status === "approved" && day < today && entries.some(({ workedOn }) => workedOn >= day);
  const isOpen = (work: string, day: string) =>
    !isLocked(day) &&
    day <= today &&
    choices
      .find((choice) => choice.work === work)
      ?.terms.some(({ startsOn, endsOn }) => startsOn <= day && day <= (endsOn ?? day));

  return (
    <div role="group" aria-label="Weekly sheet">
      <div aria-hidden className={clsx(rowClass, "border-t text-center text-sm text-ink-muted")}>
        <span className="max-lg:hidden" />
        {days.map((day) => (
          <span key={day} className={clsx(day === today && "font-semibold text-accent")}>
            {formatDay(day).slice(0, 3)}{" "}
            <span className="max-lg:block">{Number(day.slice(8))}</span>
          </span>
        ))}
        <span className="text-right max-lg:hidden">Total</span>
      </div>

      {[...rows].map(([work, workName]) => (
        <div key={work} className={clsx(rowClass, "border-t")}>
          <b className={nameClass}>{workName}</b>
          <b className={sumClass}>{formatMinutes(sumOf({ work }))}</b>
          {days.map((day) => {
            const [cell, minutes] = [`${work}_${day}`, sumOf({ work, day })];
            return (
              <Input
                key={day}
                data-day={day}
                aria-label={`${workName}, ${formatDay(day)}`}
                aria-invalid={problems[cell] ? true : undefined}
                aria-describedby={problems[cell] && errorId + cell}
                autoComplete="off"
                maxLength={20}
                className="px-0! text-center tabular-nums disabled:border-line disabled:bg-paper disabled:opacity-100!"
                disabled={typed[cell] === undefined && !isOpen(work, day)}
                value={typed[cell] ?? (minutes ? formatMinutes(minutes) : "")}
                onFocus={({ target }) => target.select()}
                onChange={({ target }) => type(cell, target.value, formatMinutes(minutes))}
                onBlur={() => void save(cell, work, day)}
                onKeyDown={(event) =>
                  event.key === "Escape" ? type(cell, undefined) : moveWithin(day, event)
                }
              />
            );
          })}
          {days
            .map((day) => `${work}_${day}`)
            .map(
              (cell) =>
                problems[cell] && (
                  <div key={cell} className="order-last col-span-full max-lg:px-2">
                    <FieldError id={errorId + cell}>{problems[cell]}</FieldError>
                  </div>
                ),
            )}
        </div>
      ))}

      <div className={clsx(rowClass, "border-t border-ink")}>
        <b className={nameClass}>Total</b>
        <b className={sumClass}>{formatMinutes(sumOf({}))}</b>
        {days.map((day) => (
          <span key={day} className="text-center font-medium tabular-nums">
            <span className="sr-only">{formatDay(day)}: </span>
            {sumOf({ day }) ? (
              formatMinutes(sumOf({ day }))
            ) : (
              <span className="text-ink-muted">–</span>
            )}
          </span>
        ))}
      </div>
    </div>
  );
}
