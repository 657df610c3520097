const decimal = String.raw`(\d{1,4}(?:[.,]\d{1,10})?|[.,]\d{1,10})`;
const hoursWord = "(?:h|hrs?|hours?)";
const minutesWord = "(?:m|mins?|minutes?)";

const asClock = new RegExp(String.raw`^(\d{0,4}):([0-5]\d)(?::([0-5]\d))? ?${hoursWord}?$`);
const asHours = new RegExp(`^${decimal} ?${hoursWord}?$`);
const asMinutes = new RegExp(String.raw`^(\d{1,5}) ?${minutesWord}$`);
const asBoth = new RegExp(String.raw`^(\d{1,4}) ?${hoursWord} ?([0-5]?\d) ?${minutesWord}?$`);

/**
 * A duration as people type it ("1:30", "1.5", "1,5", "90m", "1h 30m", "01:30:00"), to the
 * nearest minute. A bare number is hours. Null if it is unclear.
 */
export function readMinutes(typed: string): number | null {
  const text = typed.normalize("NFKC").trim().toLowerCase().replace(/\s+/g, " ");

  const [, hours, minutes, seconds = 0] = asClock.exec(text) ?? asBoth.exec(text) ?? [];
  if (minutes) return Number(hours) * 60 + Number(minutes) + Math.round(Number(seconds) / 60);

  const [, inHours] = asHours.exec(text) ?? [];
  if (inHours) return Math.round(Number(inHours.replace(",", ".")) * 60);

  const [, inMinutes] = asMinutes.exec(text) ?? [];
  return inMinutes ? Number(inMinutes) : null;
}

function partsOf(minutes: number) {
  const size = Math.abs(minutes);
  return { sign: minutes < 0 ? "−" : "", hours: Math.floor(size / 60), rest: size % 60 };
}

/** "12:05", for a column. */
export function formatMinutes(minutes: number): string {
  const { sign, hours, rest } = partsOf(minutes);
  return `${sign}${hours}:${String(rest).padStart(2, "0")}`;
}

/** "12 h 5 min", "40 h" or "50 min". It is exact, so it can stand beside a rate and an amount. */
export function formatHours(minutes: number): string {
  const { sign, hours, rest } = partsOf(minutes);
  if (rest === 0) return `${sign}${hours.toLocaleString("en-US")} h`;
  return `${sign}${hours > 0 ? `${hours.toLocaleString("en-US")} h ` : ""}${rest} min`;
}
