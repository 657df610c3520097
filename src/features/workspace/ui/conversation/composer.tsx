import { Lock, MessageSquare } from "lucide-react";
import type { RefObject } from "react";
import { useLocation } from "react-router";
import { isClientSide, isOpenStatus, type Party, type TaskStatus, workLimits } from "../../model";
import { Button } from "../controls/button";
import { WritingBox } from "../controls/writing-box";
import { useQueue } from "../send-queue/use-queue";
import type { ComposerState } from "./use-composer";
import type { ThreadPage } from "./use-thread";

type Move = { to: TaskStatus; label: string; whenEmpty: string };

const ask: Move = {
  to: "waiting",
  label: "Ask and wait",
  whenEmpty: "Say what you need from the client",
};
const finish: Move = {
  to: "done",
  label: "Send and mark done",
  whenEmpty: "Say what was done, or use “Mark done” above",
};
const reopen: Move = {
  to: "todo",
  label: "Reopen with this comment",
  whenEmpty: "Say what is still needed",
};

function movesFor(reader: Party, status: TaskStatus | undefined): Move[] {
  if (!status) return [];
  if (isClientSide(reader)) return isOpenStatus(status) ? [] : [reopen];
  if (!isOpenStatus(status)) return [];
  return status === "waiting" ? [finish] : [ask, finish];
}

function closedReason({ me, about, clientId }: ThreadPage): string {
  if (!clientId) return `${about.name} can no longer sign in, so nothing more can be sent here.`;
  return isClientSide(me.party)
    ? "You can read everything here. Messages can be sent while you have an accepted plan or an assistant."
    : `${about.name} has no accepted plan or assistant, so no message can be sent.`;
}

function hintFor({ me, about, clientId }: ThreadPage, status?: TaskStatus): string | null {
  if (!clientId) return "Clients cannot see this conversation.";
  if (!isClientSide(me.party)) return `${about.name} and any colleagues can read this.`;
  if (status === "waiting") return "Your reply hands this task back to your assistant.";
  if (!status || isOpenStatus(status)) return null;
  return `Still need something? Say what, and choose “${reopen.label}”.`;
}

function ModeSwitch({ composer, isPrivate }: { composer: ComposerState; isPrivate: boolean }) {
  const modes = [
    { label: "Message", Icon: MessageSquare, draft: composer.drafts.message, isNote: false },
    { label: "Private note", Icon: Lock, draft: composer.drafts.note, isNote: true },
  ];
  return (
    <div className="ws-modes" role="group" aria-label="What to write">
      {modes.map(({ label, Icon, draft, isNote }) => (
        <Button
          key={label}
          look="quiet"
          aria-pressed={isNote === isPrivate}
          onClick={() => composer.setPrivate(isNote)}
        >
          <Icon /> {label}
          {isNote !== isPrivate && (draft.text || draft.files.length > 0) && " (draft)"}
        </Button>
      ))}
    </div>
  );
}

type ComposerProps = {
  threadId: string;
  thread: ThreadPage;
  status?: TaskStatus;
  composer: ComposerState;
  textarea: RefObject<HTMLTextAreaElement | null>;
  onQueued: () => void;
};

/** Staff can keep notes on a client's work even after service has ended. */
export const keepsNotes = ({ me, clientId }: ThreadPage) =>
  clientId !== null && !isClientSide(me.party);

export function Composer({
  threadId,
  thread,
  status,
  composer,
  textarea,
  onQueued,
}: ComposerProps) {
  const { queue } = useQueue();
  const { pathname, search } = useLocation();
  const isPrivate = keepsNotes(thread) && (composer.wantsPrivate || !thread.isOpen);
  const which = isPrivate ? "note" : "message";
  const draft = composer.drafts[which];
  const moves = isPrivate ? [] : movesFor(thread.me.party, status);
  const moveOf = (choice: string) => moves.find(({ to }) => to === choice);
  const hint = isPrivate
    ? `Only assistants and the agency can read this. ${thread.about.name} cannot.`
    : hintFor(thread, status);

  async function send(choice: string) {
    const move = { moveTo: moveOf(choice)?.to ?? null, movedFrom: status ?? null };
    const message = { threadId, text: draft.text.trim(), isPrivate, ...move };
    await queue.add({ kind: "message", path: pathname + search, ...message }, draft.files);
    composer.changes[which]({ text: "", files: [] });
    onQueued();
  }

  return (
    <>
      {!thread.isOpen && (
        <div className="ws-note">
          <p>{closedReason(thread)}</p>
          {composer.drafts.message.text && (
            <p className="ws-text">You had written: {composer.drafts.message.text}</p>
          )}
        </div>
      )}
      {(thread.isOpen || isPrivate) && (
        <div className="ws-composer" data-private={isPrivate}>
          {thread.isOpen && keepsNotes(thread) && <ModeSwitch {...{ composer, isPrivate }} />}
          {hint && <p className="ws-hint">{hint}</p>}
          <WritingBox
            // A box that was shared would let Undo bring a note's text into a message.
            key={which}
            label={isPrivate ? "Your private note" : "Your message"}
            placeholder={isPrivate ? "Write a private note…" : "Write a message…"}
            limit={workLimits.comment}
            contents={draft}
            onChange={composer.changes[which]}
            whenEmpty={(choice) => moveOf(choice)?.whenEmpty ?? `Write a ${which} or add a file`}
            onSend={send}
            textarea={textarea}
            buttons={
              <>
                <Button type="submit" look="solid">
                  {isPrivate && <Lock />}
                  {isPrivate ? "Save private note" : "Send"}
                </Button>
                {moves.map(({ to, label }) => (
                  <Button key={to} type="submit" value={to}>
                    {label}
                  </Button>
                ))}
              </>
            }
          />
        </div>
      )}
    </>
  );
}
