import { ModuleEditor } from "~/features/training/ui/authoring/module-editor";
import type { Route } from "./+types/module-editor";

export default function ModuleEditorRoute({ params: { moduleId } }: Route.ComponentProps) {
  return <ModuleEditor key={moduleId} id={moduleId} />;
}
