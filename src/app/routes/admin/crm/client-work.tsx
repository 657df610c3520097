import { WorkSearch } from "~/features/search/ui/work/work-search";
import { ClientConversation } from "~/features/workspace/ui/inbox/client-conversation";
import { ClientTasks } from "~/features/workspace/ui/tasks/client-tasks";
import { Columns } from "~/ui/panel";

/** The Work tab. Its script and its data are fetched only when it is opened. */
export default function ClientWork({ clientId }: { clientId: string }) {
  return (
    <Columns isAsideFirst aside={<ClientConversation clientId={clientId} />}>
      <WorkSearch side="workspace" clientId={clientId} />
      <ClientTasks clientId={clientId} />
    </Columns>
  );
}
