import { memo } from "react";

const commonZones: Record<string, string> = {
  "America/New_York": "Eastern Time (New York)",
  "America/Chicago": "Central Time (Chicago)",
  "America/Denver": "Mountain Time (Denver)",
  "America/Phoenix": "Arizona Time (Phoenix)",
  "America/Los_Angeles": "Pacific Time (Los Angeles)",
  "America/Anchorage": "Alaska Time (Anchorage)",
  "Pacific/Honolulu": "Hawaii Time (Honolulu)",
  "Europe/London": "UK Time (London)",
  "Europe/Berlin": "Central European Time (Berlin)",
  "Australia/Sydney": "Eastern Australia Time (Sydney)",
};

// Some browsers still list these cities under names that their people no longer use.
const renamed: Record<string, string> = {
  Calcutta: "Kolkata",
  Katmandu: "Kathmandu",
  Kiev: "Kyiv",
  Rangoon: "Yangon",
  Saigon: "Ho Chi Minh City",
};

// City first, so that typing its first letters jumps to it.
function cityLabel(zone: string) {
  const [city = zone, ...region] = zone.replaceAll("_", " ").split("/").reverse();
  return [renamed[city] ?? city, ...region].join(", ");
}

/** The options of a time zone select. `current` is among them even if this browser omits it. */
export const TimeZoneOptions = memo(function TimeZoneOptions({ current }: { current: string }) {
  const others = [...new Set([...Intl.supportedValuesOf("timeZone"), "UTC", current])]
    .filter((zone) => !(zone in commonZones))
    .map((zone): [string, string] => [zone, cityLabel(zone)])
    .sort(([, a], [, b]) => a.localeCompare(b));

  return Object.entries({ Common: Object.entries(commonZones), "All cities": others }).map(
    ([group, zones]) => (
      <optgroup key={group} label={group}>
        {zones.map(([zone, label]) => (
          <option key={zone} value={zone}>
            {label}
          </option>
        ))}
      </optgroup>
    ),
  );
});
