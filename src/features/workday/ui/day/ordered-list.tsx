import { DndContext, DragOverlay, useDraggable } from "@dnd-kit/core";
import { useMutation } from "@tanstack/react-query";
import clsx from "clsx";
import { ArrowDownToLine, ArrowUpToLine } from "lucide-react";
import { useState } from "react";
import { toast } from "sonner";
import { errorMessage } from "~/platform/api/client";
import { orpc } from "~/platform/api/queries";
import { Button } from "~/ui/button";
import { DropGap, useDropGaps } from "~/ui/drop-gaps";
import { MenuItem } from "~/ui/menu";
import { OrderMenu } from "~/ui/order-menu";
import { type Move, withMove } from "../../order";
import type { Day, DayTask } from "./day";
import { DayRow } from "./day-row";

const FIRST_ROWS = 20;
const TOP = "top";

/** Moves show at once, laid over what the server last said. One that fails just stops showing. */
export function useMoves() {
  const [pending, setPending] = useState<Move[]>([]);
  const { mutateAsync } = useMutation(
    orpc.workday.move.mutationOptions({
      scope: { id: "day" },
      onError: (error) => toast.error(errorMessage(error)),
    }),
  );
  function move(sent: Move) {
    setPending((moves) => [...moves, sent]);
    const settle = () => setPending((moves) => moves.filter((other) => other !== sent));
    mutateAsync(sent).then(settle, settle);
  }
  return { pending, move };
}

type RowProps = Pick<Day, "clients" | "tasks"> & {
  task: DayTask;
  onMove: (task: DayTask, below: DayTask | undefined) => void;
};

function OrderedRow({ task, tasks, clients, onMove }: RowProps) {
  const { setNodeRef, listeners, isDragging } = useDraggable({ id: task.id });
  const place = tasks.indexOf(task);
  const className = "touch-manipulation select-none [-webkit-touch-callout:none]";
  return (
    <li className={clsx("relative border-t", isDragging && "opacity-40")}>
      {place === 0 && <DropGap id={TOP} className="absolute inset-x-0 -top-px" />}
      <DayRow {...{ task, clients }} body={{ ...listeners, ref: setNodeRef, className }}>
        <OrderMenu
          name={task.title}
          place={place}
          count={tasks.length}
          onMove={(direction) => onMove(task, tasks[direction === "up" ? place - 2 : place + 1])}
        >
          <MenuItem disabled={place === 0} onSelect={() => onMove(task, undefined)}>
            <ArrowUpToLine /> Move to top
          </MenuItem>
          <MenuItem disabled={task === tasks.at(-1)} onSelect={() => onMove(task, tasks.at(-1))}>
            <ArrowDownToLine /> Move to bottom
          </MenuItem>
        </OrderMenu>
      </DayRow>
      <DropGap id={task.id} className="absolute inset-x-0 -bottom-px z-1" />
    </li>
  );
}

export function OrderedList({ day, pending, move }: { day: Day } & ReturnType<typeof useMoves>) {
  const { dragging, gapOf } = useDropGaps();
  const [dragged, setDragged] = useState<DayTask>();
  const [showsAll, setShowsAll] = useState(false);
  const [said, setSaid] = useState("");
  const tasks = pending.reduce(withMove, day.tasks);

  function moveBelow(task: DayTask, below: DayTask | undefined) {
    const sent = { taskId: task.id, belowId: below?.id ?? null };
    const place = withMove(tasks, sent).indexOf(task);
    if (place === tasks.indexOf(task)) return;
    move(sent);
    setSaid(`${task.title} is number ${place + 1} of ${tasks.length}`);
  }

  return (
    <DndContext
      {...dragging}
      onDragStart={({ active }) => setDragged(tasks.find(({ id }) => id === active.id))}
      onDragCancel={() => setDragged(undefined)}
      onDragEnd={(drop) => {
        setDragged(undefined);
        const [task, below] = [drop.active.id, gapOf(drop)].map((wanted) =>
          tasks.find(({ id }) => id === wanted),
        );
        if (task && (below ?? gapOf(drop) === TOP)) moveBelow(task, below);
      }}
    >
      <ol aria-label="Your tasks" aria-busy={pending.length > 0}>
        {tasks.slice(0, showsAll ? undefined : FIRST_ROWS).map((task) => (
          <OrderedRow key={task.id} {...{ task, tasks }} clients={day.clients} onMove={moveBelow} />
        ))}
      </ol>
      {tasks.length > FIRST_ROWS && (
        <div className="flex justify-center border-t p-3">
          <Button onClick={() => setShowsAll(!showsAll)}>
            {showsAll ? "Show fewer" : `Show all ${tasks.length}`}
          </Button>
        </div>
      )}
      <DragOverlay dropAnimation={null} className="cursor-grabbing">
        {dragged && (
          <b className="flex size-full items-center rounded-md bg-surface px-3 opacity-90 shadow-lg">
            <span className="truncate">{dragged.title}</span>
          </b>
        )}
      </DragOverlay>
      <p role="status" className="sr-only">
        {said}
      </p>
    </DndContext>
  );
}
