import { OwnPaper } from "~/features/papers/ui/va/own-paper";
import type { Route } from "./+types/paper";

export default function OwnPaperRoute({ params: { id } }: Route.ComponentProps) {
  return <OwnPaper key={id} id={id} />;
}
