import { TimerPanel } from "~/features/hours/ui/timer/timer-panel";
import { MyHours } from "~/features/hours/ui/week/my-hours";
import { Page } from "~/ui/page";

export default function VaHoursRoute() {
  return (
    <Page
      title="Hours"
      subtitle="Use the timer or the sheet, and submit each week by the Monday after."
    >
      <TimerPanel />
      <MyHours />
    </Page>
  );
}
