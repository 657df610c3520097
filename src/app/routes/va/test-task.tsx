import { MyTestTask } from "~/features/matching/ui/test-tasks/my-test-task";
import type { Route } from "./+types/test-task";

export default function MyTestTaskRoute({ params: { id } }: Route.ComponentProps) {
  return <MyTestTask key={id} id={id} />;
}
