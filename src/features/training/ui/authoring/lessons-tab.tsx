import { Plus, Trash2 } from "lucide-react";
import { useState } from "react";
import { api } from "~/platform/api/client";
import { ConfirmDialog } from "~/ui/dialog";
import { readDraft, writeDraft } from "~/ui/drafts";
import { useUrlParam } from "~/ui/hooks/use-url-param";
import { MenuItem } from "~/ui/menu";
import { Panel } from "~/ui/panel";
import { StepMark } from "../course/standing";
import { StepLink } from "../course/step-link";
import { useAction } from "../course/use-action";
import { lessonDraft } from "./draft-names";
import type { EditedLesson, EditedModule } from "./edited-module";
import { LessonAttachments } from "./lesson-attachments";
import { OrderMenu } from "~/ui/order-menu";
import { LessonEditor } from "./lesson-editor";

export function LessonsTab({ module: { id: moduleId, lessons } }: { module: EditedModule }) {
  const [chosen, setChosen] = useUrlParam("lesson", ["new", ...lessons.map(({ id }) => id)]);
  const wanted = chosen ? lessons.find(({ id }) => id === chosen) : lessons[0];
  // Unsaved text stays on screen when a colleague deletes its lesson.
  const [last, setLast] = useState(wanted);
  const isDeleted =
    !chosen &&
    last !== undefined &&
    !lessons.some(({ id }) => id === last.id) &&
    readDraft(lessonDraft(last.id)) !== null;
  const current = isDeleted ? last : wanted;
  if (current !== last) setLast(current);
  const [doomed, setDoomed] = useState<EditedLesson | null>(null);
  const move = useAction(api.training.lessons.move);
  const remove = useAction(async (lesson: { id: string }) => {
    writeDraft(lessonDraft(lesson.id), null);
    await api.training.lessons.delete(lesson);
  }, "Lesson deleted");

  return (
    <div className="grid grid-cols-1 items-start gap-4 xl:grid-cols-[300px_minmax(0,1fr)]">
      <Panel className="p-2">
        <ol aria-label="Lessons">
          {lessons.map((lesson, place) => (
            <li key={lesson.id} className="flex items-center gap-1">
              <StepLink to={`?lesson=${lesson.id}`} isCurrent={lesson === current}>
                <StepMark>{place + 1}</StepMark> {lesson.title}
              </StepLink>
              <OrderMenu
                name={lesson.title}
                place={place}
                count={lessons.length}
                onMove={(direction) => {
                  // The open lesson stays open, even if it is no longer the first.
                  if (!chosen && current) setChosen(current.id);
                  move.mutate({ id: lesson.id, direction });
                }}
              >
                <MenuItem onSelect={() => setDoomed(lesson)}>
                  <Trash2 /> Delete lesson
                </MenuItem>
              </OrderMenu>
            </li>
          ))}
        </ol>
        <StepLink to="?lesson=new" isCurrent={!current}>
          <StepMark>
            <Plus />
          </StepMark>
          New lesson
        </StepLink>
      </Panel>
      <div key={current?.id} className="grid grid-cols-1 gap-4">
        <LessonEditor
          moduleId={moduleId}
          lesson={current}
          isDeleted={isDeleted}
          onSaved={setChosen}
        />
        {current && !isDeleted && <LessonAttachments lesson={current} />}
      </div>
      {doomed && (
        <ConfirmDialog
          title={`Delete “${doomed.title}”?`}
          description="The lesson and its attachments are deleted permanently."
          confirmLabel="Delete lesson"
          isBusy={remove.isPending}
          onConfirm={() => remove.mutate({ id: doomed.id }, { onSettled: () => setDoomed(null) })}
          onClose={() => setDoomed(null)}
        />
      )}
    </div>
  );
}
