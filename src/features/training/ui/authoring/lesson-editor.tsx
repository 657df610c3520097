import { Eye, Pencil } from "lucide-react";
import { useState } from "react";
import { api } from "~/platform/api/client";
import { toWebAddress } from "~/platform/text-rules";
import { Button } from "~/ui/button";
import { Field, FieldError, Input, Textarea } from "~/ui/field";
import { Panel, PanelBody, PanelHeader } from "~/ui/panel";
import { LessonContent } from "../course/lesson-content";
import type { EditedLesson } from "./edited-module";
import { EditorForm, useEditor } from "./editor";

type LessonEditorProps = { moduleId: string; lesson?: EditedLesson; onSaved: (id: string) => void };

export function LessonEditor({ moduleId, lesson, onSaved }: LessonEditorProps) {
  const [isPreviewing, setIsPreviewing] = useState(false);
  const saved = {
    title: lesson?.title ?? "",
    videoUrl: lesson?.videoUrl ?? "",
    body: lesson?.body ?? "",
  };
  const editor = useEditor({
    name: `lesson.${lesson?.id ?? moduleId}`,
    saved,
    version: lesson?.version ?? 0,
    save: (content, version) =>
      lesson
        ? api.training.lessons.update({ ...content, id: lesson.id, version })
        : api.training.lessons.add({ ...content, moduleId }),
    onSaved: ({ id }) => onSaved(id),
  });
  const { value, problems } = editor;
  const bind = (name: keyof typeof value) => ({
    value: value[name],
    onChange: (event: { target: { value: string } }) =>
      editor.change({ [name]: event.target.value }),
  });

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
        <EditorForm
          editor={editor}
          label="Save lesson"
          savedText={Object.values(saved).filter(Boolean).join("\n\n")}
        >
          <div className="grid gap-4 md:grid-cols-2">
            <Field label="Lesson title" error={problems.title}>
              <Input required {...bind("title")} />
            </Field>
            <Field
              label="Video link (optional)"
              hint="YouTube, Vimeo, Loom or an MP4 file."
              error={problems.videoUrl}
            >
              <Input inputMode="url" {...bind("videoUrl")} />
            </Field>
          </div>
          {isPreviewing ? (
            <section
              aria-label="Preview"
              className="grid max-w-200 grid-cols-1 gap-5 rounded-md border p-4 md:px-10 md:py-8"
            >
              <LessonContent {...value} videoUrl={toWebAddress(value.videoUrl.trim())} />
              {!value.body && !value.videoUrl && <small>Nothing to preview yet.</small>}
              {problems.body && <FieldError>{problems.body}</FieldError>}
            </section>
          ) : (
            <Field
              label="Lesson text"
              hint="Markdown: ## Heading, **bold**, - list item, > quote, [link](https://example.com), and tables."
              error={problems.body}
            >
              <Textarea rows={18} className="leading-relaxed font-normal" {...bind("body")} />
            </Field>
          )}
        </EditorForm>
      </PanelBody>
    </Panel>
  );
}
