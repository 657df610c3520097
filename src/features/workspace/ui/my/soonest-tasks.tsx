import { href, Link } from "react-router";
import { Part } from "~/ui/site/my/pieces";
import { OpenList } from "./task-list";
import { type MyWork, useTicks } from "./use-ticks";

const SHOWN = 6;

export function SoonestTasks({
  open,
  client,
  isOpen,
  showsEmpty,
}: MyWork & { showsEmpty: boolean }) {
  const { tasks, keep } = useTicks(open);
  if (tasks.length === 0 && !showsEmpty) return null;
  const action = (
    <Link className="link" to={href("/my/tasks")}>
      {open.length > SHOWN ? `All ${open.length} tasks` : "All tasks"}
    </Link>
  );
  return (
    <Part title="Open tasks" action={action}>
      {tasks.length > 0 ? (
        <OpenList
          showsStatus
          tasks={tasks.slice(0, SHOWN)}
          today={client.today}
          onTick={isOpen ? keep : undefined}
        />
      ) : (
        <p className="empty">No open tasks. Type the next one in the box above.</p>
      )}
    </Part>
  );
}
