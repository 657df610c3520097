import { type CountryCode, getCountries, parsePhoneNumberFromString } from "libphonenumber-js/min";

// Node 20 has the property, and later versions have the method.
type Region = { timeZones?: string[]; getTimeZones?: () => string[] | undefined };

function zonesOf(country: CountryCode): string[] {
  const region = new Intl.Locale(`und-${country}`) as Region;
  return region.getTimeZones?.() ?? region.timeZones ?? [];
}

function countryOf(timeZone: string): CountryCode | undefined {
  // A zone can have two names, such as Asia/Kolkata and Asia/Calcutta.
  const usualName = new Intl.DateTimeFormat("en", { timeZone }).resolvedOptions().timeZone;
  return getCountries().find((country) =>
    zonesOf(country).some((zone) => zone === timeZone || zone === usualName),
  );
}

/**
 * E.164, or null when it is no number. A number without a country code is read as one from the
 * time zone's country, and failing that as American.
 */
export function normalizePhone(typed: string, timeZone?: string | null): string | null {
  // Most of the world writes 00 where an international number has its +.
  const text = typed.replace(/^\s*00/, "+");
  const readings = [(timeZone && countryOf(timeZone)) || "US", "US" as const]
    .flatMap((country) => parsePhoneNumberFromString(text, country) ?? [])
    // No American number begins with 0, so that is another country's, without its code.
    .filter(
      (phone) => phone.isPossible() && (text.includes("+") || !phone.number.startsWith("+10")),
    );
  return (readings.find((phone) => phone.isValid()) ?? readings[0])?.number ?? null;
}

export function displayPhone(e164: string): string {
  const phone = parsePhoneNumberFromString(e164);
  if (!phone) return e164;
  return phone.countryCallingCode === "1" ? phone.formatNational() : phone.formatInternational();
}
