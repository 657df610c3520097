import { ArrowLeft } from "lucide-react";
import { href, Link } from "react-router";
import { AssistantWeek } from "~/features/hours/ui/approval/assistant-week";
import { useWeek } from "~/features/hours/ui/week/use-week";
import { buttonClass } from "~/ui/button";
import { Page } from "~/ui/page";
import { LoadedRecord } from "~/ui/record-states";
import type { Route } from "./+types/week";

const back = { to: href("/admin/hours"), label: "Back to Hours" };

export default function WeekRoute({ params: { assistantId } }: Route.ComponentProps) {
  return (
    <LoadedRecord query={useWeek(assistantId)} kind="VA" back={back}>
      {({ assistantName }) => (
        <Page
          title={assistantName}
          subtitle="This assistant’s hours, week by week."
          actions={
            <Link to={back.to} className={buttonClass()}>
              <ArrowLeft /> {back.label}
            </Link>
          }
        >
          <AssistantWeek assistantId={assistantId} />
        </Page>
      )}
    </LoadedRecord>
  );
}
