import { useQuery } from "@tanstack/react-query";
import { orpc } from "~/platform/api/queries";
import { Panel, PanelHeader } from "~/ui/panel";
import { Loaded } from "~/ui/states";
import { ThreadLink } from "./thread-link";

export function MyConversations() {
  const query = useQuery(orpc.workspace.listMyConversations.queryOptions());
  return (
    <Panel>
      <PanelHeader title="Conversations" />
      <Loaded query={query} what="your conversations">
        {(conversations) => (
          <ul aria-label="Conversations">
            {conversations.map(({ name, latest, ...thread }) => (
              <ThreadLink
                key={thread.threadId}
                thread={{ ...thread, taskId: null }}
                title={thread.clientId ? null : "The agency"}
                {...{ name, latest }}
              />
            ))}
          </ul>
        )}
      </Loaded>
    </Panel>
  );
}
