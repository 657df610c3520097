import { Panel, PanelHeader } from "~/ui/panel";
import { Loaded } from "~/ui/states";
import { useThread } from "../conversation/use-thread";
import { ThreadLink } from "./thread-link";

/** It shows only the last message, so that opening the client marks nothing as read. */
export function ClientConversation({ clientId }: { clientId: string }) {
  return (
    <Panel>
      <PanelHeader title="Conversation" note="For what is not a task" />
      <Loaded query={useThread("workspace", clientId)} what="the conversation">
        {({ pages: [thread] }) => (
          <ul>
            <ThreadLink
              thread={{ threadId: clientId, clientId, taskId: null }}
              name={thread?.about.name ?? ""}
              latest={thread?.items.find(({ removedAt }) => !removedAt) ?? null}
            />
          </ul>
        )}
      </Loaded>
    </Panel>
  );
}
