import { useClient } from "~/features/clients/ui/my/me";
import { Conversation } from "~/features/workspace/ui/conversation/conversation";
import { ServiceNote } from "~/features/workspace/ui/my/service-note";
import type { Route } from "./+types/conversation";
import { orSignIn, privateMeta } from "./page";

export const meta = privateMeta("Your conversation");

export async function loader({ context: { api }, request }: Route.LoaderArgs) {
  const { client, isOpen, team } = await orSignIn(request, api.my.tasks.list());
  const thread = await api.my.threads.get({ threadId: client.id });
  return { threadId: client.id, thread, isOpen, team };
}

export default function ConversationRoute({ loaderData }: Route.ComponentProps) {
  const { threadId, thread, isOpen, team } = loaderData;
  const { timeZone } = useClient();
  return (
    <div className="thread-page">
      <header>
        <h1>
          Your <em>conversation.</em>
        </h1>
        <p>For anything that is not a task. Everyone who shares your tasks can read it.</p>
        {isOpen && <ServiceNote {...{ isOpen, team }} />}
      </header>
      <Conversation side="my" threadId={threadId} initial={thread} timeZone={timeZone} />
    </div>
  );
}
