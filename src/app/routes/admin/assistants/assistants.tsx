import { useQuery } from "@tanstack/react-query";
import { ApplicantList } from "~/features/assistants/ui/applications/applicant-list";
import { InviteButton } from "~/features/assistants/ui/roster/invite";
import { Roster } from "~/features/assistants/ui/roster/roster";
import { SkillList } from "~/features/assistants/ui/skills/skill-list";
import { TimeOffRequests } from "~/features/assistants/ui/time-off/time-off-requests";
import { AffectedClients } from "~/features/placements/ui/cover/affected-clients";
import { orpc } from "~/platform/api/queries";
import { useUrlParam } from "~/ui/hooks/use-url-param";
import { Page } from "~/ui/page";
import { Tabs } from "~/ui/tabs";

export default function AssistantsRoute() {
  const [tab] = useUrlParam("tab", ["applicants", "time-off", "skills"]);
  const waiting = useQuery(orpc.assistants.countWaiting.queryOptions()).data;
  const tabTo = (name: typeof tab) => ({
    to: name ? `?tab=${name}` : ".",
    isCurrent: tab === name,
  });

  return (
    <Page title="VAs" subtitle="Your assistants and their availability." actions={<InviteButton />}>
      <Tabs
        label="VA sections"
        tabs={[
          { label: "Assistants", ...tabTo(null) },
          { label: "Applicants", ...tabTo("applicants"), count: waiting?.applicants },
          { label: "Time off", ...tabTo("time-off"), count: waiting?.timeOff },
          { label: "Skills", ...tabTo("skills") },
        ]}
      />
      {tab === null && <Roster />}
      {tab === "applicants" && <ApplicantList />}
      {tab === "time-off" && (
        <TimeOffRequests detailOf={(id) => <AffectedClients timeOffId={id} />} />
      )}
      {tab === "skills" && <SkillList />}
    </Page>
  );
}
