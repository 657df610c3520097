import { TimerPanel } from "~/features/hours/ui/timer/timer-panel";
import { MyHours } from "~/features/hours/ui/week/my-hours";
import { Page } from "~/ui/page";

export default function VaHoursRoute() {
  return (
    <Page
      title="Hours"
      subtitle="Use the timer or the weekly sheet, and submit each week by the following Monday."
    >
      <TimerPanel />
      <MyHours />
    </Page>
  );
}
