import { useQuery } from "@tanstack/react-query";
import { href, Link } from "react-router";
import { api, type Output } from "~/platform/api/client";
import { orpc } from "~/platform/api/queries";
import { listOf } from "~/platform/text-rules";
import { viewerZone } from "~/platform/time/zones";
import { FormFooter } from "~/ui/form-footer";
import { Notice } from "~/ui/notice";
import { Panel, PanelBody, PanelHeader } from "~/ui/panel";
import { Loaded } from "~/ui/states";
import { WorkloadBar } from "../roster/badges";
import { PhotoEditor } from "./photo-editor";
import { ProfileFields, useProfileForm } from "./profile-form";
import { formatWorkingHours } from "./working-hours";

const useMyProfile = () => useQuery(orpc.assistants.mine.get.queryOptions());

function MyProfileForm({ profile }: { profile: Output<typeof api.assistants.mine.get> }) {
  const form = useProfileForm({
    profile,
    suggestedZone: viewerZone(),
    save: (edit) => api.assistants.mine.update(edit),
  });
  return (
    <form noValidate className="grid grid-cols-2 gap-3 sm:grid-cols-3" onSubmit={form.onSubmit}>
      <ProfileFields form={form} />
      <FormFooter form={form} label="Save profile" />
    </form>
  );
}

export function MyProfile() {
  return (
    <Panel>
      <PanelHeader title="Profile and availability" />
      <Loaded query={useMyProfile()} what="your profile">
        {(profile) => (
          <PanelBody className="grid gap-4">
            <PhotoEditor
              profile={profile}
              save={(photo) => api.assistants.mine.setPhoto({ photo })}
            />
            <MyProfileForm profile={profile} />
          </PanelBody>
        )}
      </Loaded>
    </Panel>
  );
}

/** Asks for the missing details that would keep the assistant out of a search's best matches. */
export function MyProfileGaps() {
  const { data: profile } = useMyProfile();
  if (!profile) return null;
  const gaps = [
    profile.skills.length === 0 && "skills",
    profile.tools.length === 0 && "tools",
    profile.languages.length === 0 && "languages",
    !profile.timeZone && "time zone",
    !profile.workingHours && "working days",
    profile.hoursPerWeek === 0 && "hours a week",
  ].filter((gap) => typeof gap === "string");
  if (gaps.length === 0) return null;
  return (
    <Notice tone="info">
      <Link to={href("/va/profile")}>Add your {listOf(gaps)}</Link>, so that we can find you
      clients.
    </Notice>
  );
}

export function MyWeek() {
  return (
    <Panel>
      <PanelHeader title="Your availability">
        <Link to={href("/va/profile")} className="link py-1">
          Edit availability
        </Link>
      </PanelHeader>
      <Loaded query={useMyProfile()} what="your hours">
        {(profile) => (
          <PanelBody className="grid gap-2">
            <p>
              <span className="figure mr-1">{profile.placedHours} h</span>{" "}
              <span className="text-ink-muted">placed with clients</span>
            </p>
            {profile.hoursPerWeek > 0 && <WorkloadBar {...profile} />}
            {profile.workingHours && <small>{formatWorkingHours(profile.workingHours)}</small>}
          </PanelBody>
        )}
      </Loaded>
    </Panel>
  );
}
