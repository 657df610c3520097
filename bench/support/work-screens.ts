import type { Api } from "~/server/router.server";
import type { Screen } from "./screens";

/** The workspace as an assistant opens it, for the client who has the most open tasks. */
export async function workScreensOf(assistant: Api): Promise<Screen[]> {
  const { clients, tasks } = await assistant.workday.get();
  const openOf = (id: string) => tasks.filter(({ clientId }) => clientId === id);
  const [busiest] = clients.toSorted((a, b) => openOf(b.id).length - openOf(a.id).length);
  const [task] = openOf(busiest?.id ?? "");
  if (!task) throw new Error("This assistant has no open task.");
  const { id, clientId } = task;
  return [
    { name: "Tasks: open", open: (api) => [api.workspace.tasks.list({ clientId })] },
    { name: "Tasks: done tab", open: (api) => [api.workspace.tasks.listClosed({ clientId })] },
    {
      name: "A task with its thread",
      open: (api) => [api.workspace.tasks.get({ id }), api.workspace.threads.get({ threadId: id })],
    },
    {
      name: "A running conversation",
      open: (api) => [api.workspace.threads.get({ threadId: clientId })],
    },
    { name: "The assistant's day", open: (api) => [api.workday.get()] },
  ];
}
