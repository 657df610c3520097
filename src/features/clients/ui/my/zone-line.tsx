import type { ComponentProps } from "react";
import { formatTime, zoneName } from "~/platform/time/format";
import { viewerZone } from "~/platform/time/zones";
import { useHydrated } from "~/ui/hooks/use-hydrated";
import { lazyModal } from "~/ui/site/my/lazy-modal";
import { ModalButton } from "~/ui/site/my/modal-button";
import { useClient } from "./me";

const ZoneModal = lazyModal(async () => (await import("./zone-modal")).ZoneModal);

export function ZoneButton(button: ComponentProps<"button">) {
  return <ModalButton {...button} modal={(close) => <ZoneModal onClose={close} />} />;
}

/** Names the zone of every time and date on the page. */
export function ZoneLine() {
  const { timeZone, today, colleague } = useClient();
  const noon = `${today}T12:00:00Z`;
  const isElsewhere =
    useHydrated() && formatTime(noon, viewerZone()) !== formatTime(noon, timeZone);
  return (
    <p className="zone-line">
      <span suppressHydrationWarning>{`Times are in ${zoneName(timeZone, noon)}.`}</span>
      {isElsewhere && ` This device is in ${zoneName(viewerZone(), noon)}.`}{" "}
      {!colleague && <ZoneButton className="link">Change time zone</ZoneButton>}
    </p>
  );
}
