import { MyModule } from "~/features/training/ui/learning/my-module";
import type { Route } from "./+types/module";

export default function MyModuleRoute({ params: { moduleId } }: Route.ComponentProps) {
  return <MyModule key={moduleId} id={moduleId} />;
}
