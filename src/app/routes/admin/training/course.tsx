import { ModuleList } from "~/features/training/ui/authoring/module-list";
import { NewModuleButton } from "~/features/training/ui/authoring/new-module-button";
import { ProgressGrid } from "~/features/training/ui/oversight/progress-grid";
import { useUrlParam } from "~/ui/hooks/use-url-param";
import { Page } from "~/ui/page";
import { Tabs } from "~/ui/tabs";

export default function CourseRoute() {
  const [tab] = useUrlParam("tab", ["progress"]);
  return (
    <Page
      title="Training"
      subtitle="An assistant is certified after passing every required module."
      actions={<NewModuleButton />}
    >
      <Tabs
        label="Training sections"
        tabs={[
          { label: "Modules", to: ".", isCurrent: tab === null },
          { label: "Progress", to: "?tab=progress", isCurrent: tab === "progress" },
        ]}
      />
      {tab === "progress" ? <ProgressGrid /> : <ModuleList />}
    </Page>
  );
}
