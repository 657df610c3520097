import { EmptyState, Loaded } from "~/ui/states";
import { ThreadLink } from "./thread-link";
import { useUnread } from "./use-unread";

export function UnreadThreads({ onlyTasks, hint }: { onlyTasks?: boolean; hint: string }) {
  return (
    <Loaded query={useUnread()} what="your unread messages">
      {(all) => {
        const threads = all.filter(({ taskId }) => taskId ?? !onlyTasks);
        if (threads.length === 0) return <EmptyState title="Nothing unread" hint={hint} />;
        return (
          <ul aria-label="Unread">
            {threads.map(({ aboutName, taskTitle, latest, ...thread }) => (
              <ThreadLink
                key={thread.threadId}
                {...{ thread, latest }}
                name={aboutName}
                title={taskTitle}
              />
            ))}
          </ul>
        );
      }}
    </Loaded>
  );
}
