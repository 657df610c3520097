import { Eye, Pencil } from "lucide-react";
import { useState } from "react";
import { toast } from "sonner";
import { api } from "~/platform/api/client";
import { toWebAddress } from "~/platform/text-rules";
import { Button } from "~/ui/button";
import { Field, FieldError, Input, Textarea } from "~/ui/field";
import { useApiForm } from "~/ui/hooks/use-api-form";
import { Notice } from "~/ui/notice";
import { Panel, PanelBody, PanelHeader } from "~/ui/panel";
import { lessonFormValues } from "../../authoring/form-values";
import { LessonContent } from "../course/lesson-content";
import { lessonDraft } from "./draft-names";
import type { EditedLesson } from "./edited-module";
import { EditorForm } from "./editor-form";

type LessonEditorProps = {
  moduleId: string;
  lesson?: EditedLesson;
  /** A colleague has deleted the lesson, so saving adds it again. */
  isDeleted: boolean;
  onSaved: (id: string) => void;
};

export function LessonEditor({ moduleId, lesson, isDeleted, onSaved }: LessonEditorProps) {
  const [isPreviewing, setIsPreviewing] = useState(false);
  const editor = useApiForm({
    draft: lessonDraft(lesson?.id ?? moduleId),
    values: lessonFormValues(lesson),
    edit:
      lesson && !isDeleted
        ? (edit) => api.training.lessons.update({ ...edit, id: lesson.id })
        : undefined,
    submit: (content) => api.training.lessons.add({ ...content, moduleId }),
    // The preview takes the text's field off the page.
    wordsOf: (name) => (name === "body" ? { label: "Lesson text" } : undefined),
    onSaved({ id }) {
      toast.success("Saved");
      onSaved(id);
    },
  });
  const value = editor.watch();

  return (
    <Panel>
      <PanelHeader
        title={lesson ? "Edit lesson" : "New lesson"}
        note={!lesson && "You can attach files once it is saved."}
      >
        <Button onClick={() => setIsPreviewing(!isPreviewing)}>
          {isPreviewing ? <Pencil /> : <Eye />} {isPreviewing ? "Write" : "Preview"}
        </Button>
      </PanelHeader>
      <PanelBody>
        <EditorForm editor={editor} label="Save lesson">
          {isDeleted && (
            <Notice tone="warning">
              Someone else deleted this lesson while you were editing. Save it to add it again.
            </Notice>
          )}
          <div className="grid gap-4 md:grid-cols-2">
            <Field label="Lesson title" error={editor.errorOf("title")}>
              <Input required {...editor.register("title")} />
            </Field>
            <Field
              label="Video link (optional)"
              hint="YouTube, Vimeo, Loom or an MP4 file."
              error={editor.errorOf("videoUrl")}
            >
              <Input inputMode="url" {...editor.register("videoUrl")} />
            </Field>
          </div>
          {isPreviewing ? (
            <section
              aria-label="Preview"
              className="grid max-w-200 grid-cols-1 gap-5 rounded-md border p-4 md:px-10 md:py-8"
            >
              <LessonContent {...value} videoUrl={toWebAddress(value.videoUrl.trim())} />
              {!value.body && !value.videoUrl && <small>Nothing to preview yet.</small>}
              {editor.errorOf("body") && <FieldError>{editor.errorOf("body")}</FieldError>}
            </section>
          ) : (
            <Field
              label="Lesson text"
              hint="Markdown: ## Heading, **bold**, - list item, > quote, [link](https://example.com), and tables."
              error={editor.errorOf("body")}
            >
              <Textarea
                rows={18}
                className="leading-relaxed font-normal"
                {...editor.register("body")}
              />
            </Field>
          )}
        </EditorForm>
      </PanelBody>
    </Panel>
  );
}
