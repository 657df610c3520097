import { useMutation } from "@tanstack/react-query";
import { Lock, Pencil, Plus, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { orpc } from "~/platform/api/queries";
import { formatTime, zoneName } from "~/platform/time/format";
import { Badge } from "~/ui/badge";
import { Button, IconButton } from "~/ui/button";
import { ConfirmDialog } from "~/ui/dialog";
import { Panel, PanelHeader } from "~/ui/panel";
import { EmptyState } from "~/ui/states";
import { toasts } from "~/ui/toasts";
import { formatHours, formatMinutes } from "../../duration";
import { daysOfWeek, formatDay } from "../../model";
import { EntryDialog } from "./entry-dialog";
import type { Entry, Week } from "./use-week";

function EntryRow(props: { entry: Entry; timeZone: string; children: ReactNode }) {
  const { entry, timeZone, children } = props;
  const { startsAt, endsAt, enteredByName, minutes } = entry;
  const isAdjustment = entry.kind === "adjustment";
  const details = [
    startsAt && endsAt && `${formatTime(startsAt, timeZone)} – ${formatTime(endsAt, timeZone)}`,
    entry.taskTitle,
    entry.note,
    enteredByName && `by ${enteredByName}`,
  ];
  return (
    <li className="flex min-h-12 items-center gap-x-3 py-2 pr-2 pl-4 not-first:border-t max-md:gap-x-1">
      <span className="min-w-0 flex-1 wrap-anywhere">
        <span className="mr-2 font-medium">{entry.workName}</span>
        {isAdjustment && <Badge tone="warning">Adjustment</Badge>}
        {entry.kind === "imported" && <Badge>Imported</Badge>}
        <small className="block">{details.filter(Boolean).join(" · ")}</small>
      </span>
      <b className="tabular-nums">
        {isAdjustment && minutes > 0 && "+"}
        {formatMinutes(minutes)}
      </b>
      <span className="flex items-center justify-end md:min-w-26">{children}</span>
    </li>
  );
}

type EntryListProps = {
  week: Week;
  /** What else the viewer can do with an entry. */
  actionFor: (entry: Entry) => ReactNode;
};

export function EntryList({ week, actionFor }: EntryListProps) {
  const { assistantId, entries, timeZone } = week;
  const [editing, setEditing] = useState<{ entry?: Entry } | null>(null);
  const [deleting, setDeleting] = useState<Entry | null>(null);
  const remove = useMutation(
    orpc.hours.entries.delete.mutationOptions(toasts("Entry deleted", () => setDeleting(null))),
  );
  const days = daysOfWeek(week.startsOn)
    .map((day) => ({ day, itsEntries: entries.filter(({ workedOn }) => workedOn === day) }))
    .filter(({ itsEntries }) => itsEntries.length > 0)
    .reverse();
  const nameOf = (entry: Entry) =>
    `${formatHours(entry.minutes)} for ${entry.workName} on ${formatDay(entry.workedOn)}`;

  return (
    <Panel>
      <PanelHeader title="Entries" note={zoneName(timeZone, week.endsOn)}>
        <Button disabled={week.startsOn > week.today} onClick={() => setEditing({})}>
          <Plus /> Add time
        </Button>
      </PanelHeader>
      {days.length === 0 && (
        <EmptyState
          title="No time in this week"
          hint="Type it into the sheet above, or add an entry."
        />
      )}
      {days.map(({ day, itsEntries }) => (
        <div key={day} className="border-t md:grid md:grid-cols-[8rem_minmax(0,1fr)]">
          <h3 className="px-4 pt-2 font-semibold md:pr-0">{formatDay(day)}</h3>
          <ul>
            {itsEntries.map((entry) => (
              <EntryRow key={entry.id} entry={entry} timeZone={timeZone}>
                {actionFor(entry)}
                {entry.isApproved ? (
                  <span className="grid size-control place-items-center text-ink-muted">
                    <Lock role="img" aria-label="Approved and locked" />
                  </span>
                ) : (
                  <>
                    <IconButton
                      label={`Edit ${nameOf(entry)}`}
                      onClick={() => setEditing({ entry })}
                    >
                      <Pencil />
                    </IconButton>
                    <IconButton
                      label={`Delete ${nameOf(entry)}`}
                      onClick={() => setDeleting(entry)}
                    >
                      <Trash2 />
                    </IconButton>
                  </>
                )}
              </EntryRow>
            ))}
          </ul>
        </div>
      ))}
      {editing && (
        <EntryDialog
          week={week}
          entry={week.entries.find(({ id }) => id === editing.entry?.id) ?? editing.entry}
          onClose={() => setEditing(null)}
        />
      )}
      {deleting && (
        <ConfirmDialog
          title="Delete this entry?"
          description={nameOf(deleting)}
          confirmLabel="Delete entry"
          isBusy={remove.isPending}
          onConfirm={() => remove.mutate({ assistantId, id: deleting.id })}
          onClose={() => setDeleting(null)}
        />
      )}
    </Panel>
  );
}
