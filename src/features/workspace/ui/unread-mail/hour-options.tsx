/** The options of a select for a whole hour, from "12 AM" to "11 PM". */
export function HourOptions() {
  return Array.from({ length: 24 }, (_, hour) => (
    <option key={hour} value={hour}>
      {`${hour % 12 || 12} ${hour < 12 ? "AM" : "PM"}`}
    </option>
  ));
}
