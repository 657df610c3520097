import { useUrlParam } from "~/ui/hooks/use-url-param";
import { Panel, PanelHeader } from "~/ui/panel";
import type { OpenSearch } from "../search/types";
import { TestBadges } from "./badges";
import { ReviewDialog } from "./review-dialog";
import { deadlineWords } from "./times";

/** The address's `test` names the task that is open, so the queue and the ranking can link to it. */
export function TestTasksPanel({ search: { testTasks } }: { search: OpenSearch }) {
  const [openId, setOpenId] = useUrlParam("test");
  const opened = testTasks.find(({ id }) => id === openId);
  if (testTasks.length === 0) return null;
  return (
    <Panel aria-label="Test tasks">
      <PanelHeader title="Test tasks" />
      <ul>
        {testTasks.map((task) => (
          <li key={task.id} className="border-t px-4 py-2">
            <div className="flex flex-wrap items-center gap-x-2">
              <button
                type="button"
                className="link min-h-control text-left wrap-anywhere"
                onClick={() => setOpenId(task.id)}
              >
                {task.name}
              </button>
              <TestBadges task={task} />
            </div>
            <small className="block">{deadlineWords(task)}</small>
            {!task.hasPassword && ["waiting", "overdue"].includes(task.state) && (
              <p className="text-sm font-medium text-warning">Has not chosen a password yet</p>
            )}
          </li>
        ))}
      </ul>
      {opened && <ReviewDialog key={opened.id} task={opened} onClose={() => setOpenId(null)} />}
    </Panel>
  );
}
