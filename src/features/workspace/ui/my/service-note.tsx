import { Note } from "~/ui/site/my/pieces";
import type { MyWork } from "./use-ticks";

/** Says what becomes of tasks and messages while no assistant is at work. */
export function ServiceNote({ isOpen, team }: Pick<MyWork, "isOpen" | "team">) {
  if (!isOpen) {
    return (
      <Note>
        Tasks and messages can be added only with an accepted plan or an assistant. You can still
        read any that are here.
      </Note>
    );
  }
  if (team.length > 0) return null;
  return (
    <Note>
      No assistant is working for you today. Tasks that you add are saved until one is, and your
      messages come to us.
    </Note>
  );
}
