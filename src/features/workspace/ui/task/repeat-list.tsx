import { useQuery } from "@tanstack/react-query";
import { orpc } from "~/platform/api/queries";
import type { SideName } from "../../files/model";
import { isOutOfReach, LoadState } from "../controls/load-state";
import { ProcedureLink } from "../handbook/task-procedure";
import { describeRepeat, RepeatControls } from "./repeat-controls";
import type { RepeatData } from "./task-data";

type RepeatListProps = {
  side: SideName;
  clientId: string;
  /** A loader's answer from `repeats.list`, with which the server can render it. */
  initial?: RepeatData[];
};

/** A client's running repeats. The page gives it a heading. */
export function RepeatList({ side, clientId, initial }: RepeatListProps) {
  const input = { clientId };
  const query = useQuery({
    ...orpc[side].repeats.list.queryOptions({ input }),
    initialData: initial,
    initialDataUpdatedAt: 0,
  });
  const { data: workspace } = useQuery(orpc[side].tasks.list.queryOptions({ input }));
  if (!query.data || isOutOfReach(query.error)) {
    return <LoadState what="the repeating tasks" query={query} />;
  }
  const { team = [], isOpen = false } = workspace ?? {};
  if (query.data.length === 0) {
    return (
      <p className="ws ws-empty">
        Nothing repeats yet.{isOpen && " Open a task and choose “Make it repeat”."}
      </p>
    );
  }
  return (
    <ul className="ws ws-repeats" aria-label="Repeating tasks">
      {query.data.map((repeat) => (
        <li key={repeat.id} className="ws-repeat">
          <div>
            <b>{repeat.title}</b>
            <p className="ws-hint">
              {workspace ? describeRepeat(repeat, isOpen) : repeat.words}
              {repeat.assistantName && ` · ${repeat.assistantName}`}
            </p>
            <ProcedureLink repeat={repeat} />
          </div>
          <RepeatControls {...{ side, repeat, team, isOpen }} />
        </li>
      ))}
    </ul>
  );
}
