import { useState } from "react";
import type { api, Output } from "~/platform/api/client";

export type MyWork = Output<typeof api.my.tasks.list>;
type Task = MyWork["open"][number];

export const awaitsAnswer = ({ status }: Task) => status === "waiting";

export type Ticks = ReturnType<typeof useTicks>;

/** The open tasks. One that is ticked here keeps its place until the page is left, to be undone. */
export function useTicks(open: Task[]) {
  const [kept, setKept] = useState<{ task: Task; place: number }[]>([]);
  const tasks = open.map((task) => ({ ...task, isTicked: false }));
  for (const { task, place } of kept.toSorted((a, b) => a.place - b.place)) {
    if (!open.some(({ id }) => id === task.id)) tasks.splice(place, 0, { ...task, isTicked: true });
  }
  return {
    tasks,
    keep: (task: Task) => {
      const place = tasks.findIndex(({ id }) => id === task.id);
      setKept((all) => [...all.filter((one) => one.task.id !== task.id), { task, place }]);
    },
  };
}
