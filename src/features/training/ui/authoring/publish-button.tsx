import { useState } from "react";
import { Link } from "react-router";
import { api } from "~/platform/api/client";
import { Button } from "~/ui/button";
import { Dialog } from "~/ui/dialog";
import { readDraft } from "~/ui/drafts";
import { useAction } from "../course/use-action";
import { detailsDraft, lessonDraft, quizDraft } from "./draft-names";
import type { EditedModule } from "./edited-module";

/** Only one of the editor's forms is on screen at a time, so their drafts say which are unsaved. */
function listUnsaved({ id, lessons }: EditedModule) {
  return [
    ...lessons.map((lesson) => ({
      name: `The lesson “${lesson.title}”`,
      draft: lessonDraft(lesson.id),
      to: `?lesson=${lesson.id}`,
    })),
    { name: "A new lesson", draft: lessonDraft(id), to: "?lesson=new" },
    { name: "The quiz", draft: quizDraft(id), to: "?tab=quiz" },
    { name: "The details", draft: detailsDraft(id), to: "?tab=details" },
  ].filter(({ draft }) => readDraft(draft) !== null);
}

export function PublishButton({ module }: { module: EditedModule }) {
  const [unsaved, setUnsaved] = useState<ReturnType<typeof listUnsaved>>([]);
  const close = () => setUnsaved([]);
  const publish = useAction(
    () => api.training.modules.setPublished({ id: module.id, isPublished: true }),
    "Module published",
  );
  function publishOrAsk() {
    const found = listUnsaved(module);
    setUnsaved(found);
    if (found.length === 0) publish.mutate();
  }

  return (
    <>
      <Button variant="primary" disabled={publish.isPending} onClick={publishOrAsk}>
        Publish
      </Button>
      {unsaved.length > 0 && (
        <Dialog
          title="Publish without your unsaved changes?"
          description="Assistants see only what is saved. Open each of these to save it first:"
          onClose={close}
        >
          <ul className="grid list-disc gap-2 pl-5 wrap-anywhere">
            {unsaved.map(({ name, to }) => (
              <li key={to}>
                <Link to={to} className="underline underline-offset-3" onClick={close}>
                  {name}
                </Link>
              </li>
            ))}
          </ul>
          <div className="flex flex-wrap justify-end gap-2">
            <Button
              disabled={publish.isPending}
              onClick={() => publish.mutate(undefined, { onSettled: close })}
            >
              Publish what is saved
            </Button>
            <Button variant="primary" onClick={close}>
              Go back
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
