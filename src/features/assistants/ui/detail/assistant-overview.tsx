import { useState } from "react";
import { Link } from "react-router";
import { toast } from "sonner";
import { api } from "~/platform/api/client";
import { formatTime, zoneName } from "~/platform/time/format";
import { Button } from "~/ui/button";
import { FormDialog } from "~/ui/form-dialog";
import { useNow } from "~/ui/hooks/use-now";
import { Columns, Fact, Facts, Panel, PanelBody, PanelHeader } from "~/ui/panel";
import { SharedTextEditor } from "~/ui/shared-text-editor";
import { applicantPath, regionLabels } from "../../model";
import { BadgeList } from "../roster/badges";
import { PhotoEditor } from "../profile/photo-editor";
import { ProfileFields, useProfileForm } from "../profile/profile-form";
import { formatWorkingHours } from "../profile/working-hours";
import { TimeOffRequests } from "../time-off/time-off-requests";
import { PayRates } from "./pay-rates";
import type { AssistantProps } from "./record";

function EditProfileDialog({ assistant, onClose }: AssistantProps & { onClose: () => void }) {
  const { id } = assistant;
  const form = useProfileForm({
    profile: assistant,
    save: (edit) => api.assistants.updateProfile({ ...edit, id }),
    onSaved: onClose,
  });
  return (
    <FormDialog
      wide
      title="Edit profile"
      columns={3}
      form={form}
      label="Save profile"
      onClose={onClose}
    >
      <div className="col-span-full">
        <PhotoEditor profile={assistant} save={(photo) => api.assistants.setPhoto({ id, photo })} />
      </div>
      <ProfileFields form={form} />
    </FormDialog>
  );
}

export function AssistantOverview({ assistant }: AssistantProps) {
  const { id, timeZone, region, hoursPerWeek, workingHours, applicationId } = assistant;
  const [isEditing, setEditing] = useState(false);
  const now = useNow();

  return (
    <Columns
      aside={
        <>
          {assistant.payRates && <PayRates id={assistant.id} payRates={assistant.payRates} />}
          <TimeOffRequests assistantId={id} />
        </>
      }
    >
      <Panel>
        <PanelHeader title="Profile">
          {applicationId && (
            <Link to={applicantPath(applicationId)} className="link mr-2 py-1">
              View application
            </Link>
          )}
          <Button onClick={() => setEditing(true)}>Edit profile</Button>
        </PanelHeader>
        <Facts>
          <Fact label="Bio" wide>
            {assistant.bio}
          </Fact>
          <Fact label="Timezone">
            {timeZone && `${zoneName(timeZone, now)}\n${formatTime(now, timeZone)} there now`}
          </Fact>
          <Fact label="Availability">
            {hoursPerWeek > 0 ? `${hoursPerWeek} hours per week` : "No hours set"}
          </Fact>
          <Fact label="Region">{region && regionLabels[region]}</Fact>
          <Fact label="Working hours (assistant’s time zone)" wide>
            {workingHours && formatWorkingHours(workingHours)}
          </Fact>
          <Fact label="Tools" wide>
            {assistant.tools.join(", ")}
          </Fact>
          <Fact label="Languages" wide>
            {assistant.languages.join(", ")}
          </Fact>
        </Facts>
        <PanelHeader title="Skills" />
        <PanelBody>
          <BadgeList items={assistant.skills} whenEmpty="No skills listed" />
        </PanelBody>
        <PanelHeader title="Certifications" />
        <PanelBody>
          <BadgeList items={assistant.certifications} whenEmpty="No certifications" />
        </PanelBody>
      </Panel>
      {isEditing && <EditProfileDialog assistant={assistant} onClose={() => setEditing(false)} />}
    </Columns>
  );
}

export function PerformanceNotes({ assistant: { id, performanceNotes } }: AssistantProps) {
  return (
    <Panel className="p-4">
      <SharedTextEditor
        key={id}
        label="Performance Notes"
        hint="Only admins see these."
        rows={10}
        saved={performanceNotes}
        draft={`performance-notes.${id}`}
        submitLabel="Save Notes"
        submit={(edit) => api.assistants.savePerformanceNotes({ ...edit, id })}
        onSaved={() => toast.success("Notes saved")}
      />
    </Panel>
  );
}
