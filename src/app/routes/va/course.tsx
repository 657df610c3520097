import { MyCourse } from "~/features/training/ui/learning/my-course";
import { Page } from "~/ui/page";

export default function MyCourseRoute() {
  return (
    <Page title="Training" subtitle="Read each module’s lessons, then pass its quiz.">
      <MyCourse />
    </Page>
  );
}
