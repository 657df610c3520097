import { WorkSearch } from "~/features/search/ui/work/work-search";
import { MyConversations } from "~/features/workspace/ui/inbox/my-conversations";
import { UnreadThreads } from "~/features/workspace/ui/inbox/unread-threads";
import { viewerZoneName } from "~/ui/local-time";
import { Page } from "~/ui/page";
import { Panel, PanelHeader } from "~/ui/panel";

export default function VaMessagesRoute() {
  return (
    <Page title="Messages" subtitle={`Times are in ${viewerZoneName()}.`}>
      <div className="mb-4">
        <WorkSearch side="workspace" />
      </div>
      <div className="grid grid-cols-1 items-start gap-4 xl:grid-cols-2">
        <MyConversations />
        <Panel>
          <PanelHeader title="Tasks with news" />
          <UnreadThreads onlyTasks hint="New tasks, and replies on your tasks, appear here." />
        </Panel>
      </div>
    </Page>
  );
}
