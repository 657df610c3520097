import { useQuery } from "@tanstack/react-query";
import { Trash2 } from "lucide-react";
import { useState } from "react";
import { href, useNavigate } from "react-router";
import { toast } from "sonner";
import { api, errorCode } from "~/platform/api/client";
import { orpc } from "~/platform/api/queries";
import { listOf } from "~/platform/text-rules";
import { Button } from "~/ui/button";
import { ConfirmDialog } from "~/ui/dialog";
import { FormFooter } from "~/ui/form-footer";
import { useApiForm } from "~/ui/hooks/use-api-form";
import { useUrlParam } from "~/ui/hooks/use-url-param";
import { Notice } from "~/ui/notice";
import { Page } from "~/ui/page";
import { Panel } from "~/ui/panel";
import { Tabs } from "~/ui/tabs";
import { moduleFormValues } from "../../authoring/form-values";
import { LoadedModule } from "../course/loaded-module";
import { useAction } from "../course/use-action";
import { DetailsFields } from "./details-fields";
import { detailsDraft } from "./draft-names";
import type { EditedModule } from "./edited-module";
import { LessonsTab } from "./lessons-tab";
import { ModuleBadges } from "./module-list";
import { PublishButton } from "./publish-button";
import { QuizEditor } from "./quiz-editor";

function whoIsCertified({ lastModuleOf }: EditedModule): string {
  if (lastModuleOf.length === 0) return "";
  const names = listOf(lastModuleOf);
  return `This certifies ${names} immediately, because no other required module is left to pass.`;
}

function ModuleActions({ module }: { module: EditedModule }) {
  const { id, title, isPublished } = module;
  const navigate = useNavigate();
  const [asking, setAsking] = useState<"unpublish" | "delete" | null>(null);
  const close = () => setAsking(null);
  const unpublish = useAction(
    () => api.training.modules.setPublished({ id, isPublished: false }),
    "Module unpublished",
  );
  const remove = useAction(async () => {
    await api.training.modules.delete({ id });
    await navigate(href("/admin/training"));
  }, "Module deleted");

  return (
    <>
      <Button onClick={() => setAsking("delete")}>
        <Trash2 /> Delete
      </Button>
      {isPublished ? (
        <Button onClick={() => setAsking("unpublish")}>Unpublish</Button>
      ) : (
        <PublishButton module={module} />
      )}
      {asking === "unpublish" && (
        <ConfirmDialog
          title={`Unpublish “${title}”?`}
          description={`Assistants will no longer see it. Their progress and certificates are kept. ${whoIsCertified(module)}`}
          confirmLabel="Unpublish"
          isBusy={unpublish.isPending}
          onConfirm={() => unpublish.mutate(undefined, { onSuccess: close })}
          onClose={close}
        />
      )}
      {asking === "delete" && (
        <ConfirmDialog
          title={`Delete “${title}”?`}
          description={`Its lessons, files, quiz and everyone’s progress in it are deleted permanently. Certificates are kept. ${whoIsCertified(module)}`}
          confirmLabel="Delete module"
          isBusy={remove.isPending}
          onConfirm={() => remove.mutate()}
          onClose={close}
        />
      )}
    </>
  );
}

function DetailsTab({ module }: { module: EditedModule }) {
  const { id } = module;
  const form = useApiForm({
    draft: detailsDraft(id),
    values: moduleFormValues(module),
    edit: (edit) => api.training.modules.update({ ...edit, id }),
    onSaved: () => toast.success("Updated successfully"),
  });
  return (
    <Panel className="max-w-3xl p-4">
      <form noValidate className="grid gap-4" onSubmit={form.onSubmit}>
        <DetailsFields form={form} ifOptional={whoIsCertified(module)} />
        <FormFooter form={form} label="Save details" />
      </form>
    </Panel>
  );
}

export function ModuleEditor({ id }: { id: string }) {
  const query = useQuery(orpc.training.modules.get.queryOptions({ input: { id } }));
  const [tab] = useUrlParam("tab", ["quiz", "details"]);
  // Whatever is being typed stays on screen when a colleague deletes the module.
  const isDeleted = query.data !== undefined && errorCode(query.error) === "NOT_FOUND";
  return (
    <LoadedModule query={query} staysIfDeleted>
      {(module) => (
        <Page
          title={module.title}
          subtitle={<ModuleBadges {...module} />}
          actions={!isDeleted && <ModuleActions module={module} />}
        >
          {isDeleted && (
            <Notice tone="warning">
              This module has been deleted. Copy any text that you want to keep.
            </Notice>
          )}
          <Tabs
            label="Module sections"
            tabs={[
              { label: "Lessons", to: ".", isCurrent: tab === null, count: module.lessons.length },
              {
                label: "Quiz",
                to: "?tab=quiz",
                isCurrent: tab === "quiz",
                count: module.questions.length,
              },
              { label: "Details", to: "?tab=details", isCurrent: tab === "details" },
            ]}
          />
          {tab === null && <LessonsTab module={module} />}
          {tab === "quiz" && <QuizEditor module={module} />}
          {tab === "details" && <DetailsTab module={module} />}
        </Page>
      )}
    </LoadedModule>
  );
}
