import { MyProfile } from "~/features/assistants/ui/profile/my-profile";
import { MyTimeOff } from "~/features/assistants/ui/time-off/my-time-off";
import { Page } from "~/ui/page";
import { Columns } from "~/ui/panel";

export default function VaProfileRoute() {
  return (
    <Page title="My profile" subtitle="We use your profile to match you with clients.">
      <Columns aside={<MyTimeOff />}>
        <MyProfile />
      </Columns>
    </Page>
  );
}
