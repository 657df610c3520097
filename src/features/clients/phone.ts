import { parsePhoneNumberFromString } from "libphonenumber-js/min";

/** E.164, reading a number without a country code as American. Null when it is no number. */
export function normalizePhone(typed: string): string | null {
  // Most of the world writes 00 where an international number has its +.
  const phone = parsePhoneNumberFromString(typed.replace(/^\s*00/, "+"), "US");
  return phone?.isPossible() ? phone.number : null;
}

export function displayPhone(e164: string): string {
  const phone = parsePhoneNumberFromString(e164);
  if (!phone) return e164;
  return phone.countryCallingCode === "1" ? phone.formatNational() : phone.formatInternational();
}
