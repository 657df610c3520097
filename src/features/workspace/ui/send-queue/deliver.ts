import { api, errorCode, fieldProblems, isRefusal } from "~/platform/api/client";
import { SECOND_MS } from "~/platform/time/durations";
import type { SideName } from "../../files/model";
import { filesOf, updateUnsent } from "./store";
import type { Unsent, Writer } from "./unsent";

export type AddedTask = { id: string; clientId: string; title: string };

const REPLY_MS = 30 * SECOND_MS;
const SLOWEST_BYTES_PER_MS = 10;

/** A weak signal can leave a request unanswered for good, and everything else would wait behind it. */
const inTime = (bytes = 0) => ({
  signal: AbortSignal.timeout(REPLY_MS + Math.round(bytes / SLOWEST_BYTES_PER_MS)),
});

/** Someone else may have signed in from another tab, and the cookie would then speak for them. */
export async function isSignedIn({ side, personId }: Writer): Promise<boolean> {
  if (side !== "my") return (await api.accounts.me(undefined, inTime())).userId === personId;
  const client = await api.my.get(undefined, inTime());
  return (client.colleague ?? client).id === personId;
}

/** Why the server will not take it as it is. Null if a later try may succeed. */
function refusalOf(error: unknown): string | null {
  if (errorCode(error) === "INTERNAL_SERVER_ERROR") return "Something went wrong on our side.";
  if (!isRefusal(error) || [401, 408, 429].includes(error.status)) return null;
  return Object.values(fieldProblems(error))[0] ?? error.message;
}

async function send(side: SideName, item: Unsent) {
  const { threadId, text, fileIds, sendKey } = item;
  if (item.kind === "task") {
    const { title, details, options } = item;
    const task = { ...options, clientId: threadId, title, details, fileIds, sendKey };
    const { id } = await api[side].tasks.add({ ...task, kind: task.kind || null }, inTime());
    return { added: { id, clientId: threadId, title } };
  }
  const { isPrivate, moveTo, movedFrom } = item;
  const post = { threadId, text, fileIds, sendKey, isPrivate, moveTo, movedFrom };
  const { status } = await api[side].threads.post(post, inTime());
  return { missedMove: moveTo && status && status !== moveTo ? status : undefined };
}

/** Uploads what is left of its files, and sends it. Gives null for a refusal, and throws with no reply. */
export async function deliver(side: SideName, unsent: Unsent) {
  let item = unsent;
  const note = (progress: Pick<Unsent, "fileIds" | "mayHaveArrived" | "refusal">) =>
    updateUnsent((item = { ...item, ...progress }));
  try {
    for (const file of (await filesOf(item)).slice(item.fileIds.length)) {
      const upload = { threadId: item.threadId, file };
      const { id } = await api[side].files.upload(upload, inTime(file.size));
      await note({ fileIds: [...item.fileIds, id] });
    }
    await note({ fileIds: item.fileIds, mayHaveArrived: true });
    return await send(side, item);
  } catch (error) {
    const refusal = refusalOf(error);
    if (!refusal) throw error;
    // The server drops an upload that stays unsent for days, so the next try uploads it again.
    const fileIds = fieldProblems(error).fileIds ? [] : item.fileIds;
    await note({ fileIds, refusal, mayHaveArrived: false });
    return null;
  }
}
