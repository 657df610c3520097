import { daysBetween } from "~/platform/time/dates";
import { type Expiry, EXPIRY_WARNING_DAYS } from "../model";

type Upload = { title: string; expiresOn: string | null; templateId?: string | null };

const isSameKind = (one: Upload, other: Upload): boolean =>
  one.templateId
    ? one.templateId === other.templateId
    : one.title.toLowerCase() === other.title.toLowerCase();

/** An upload that is running out is replaced by one of the same person's, of its kind, that lasts longer. */
export function expiryOf(upload: Upload, samePersons: Upload[], today: string): Expiry {
  const { expiresOn } = upload;
  if (!expiresOn || daysBetween(today, expiresOn) > EXPIRY_WARNING_DAYS) return "valid";
  const lastsLonger = (other: Upload) => !other.expiresOn || other.expiresOn > expiresOn;
  if (samePersons.some((other) => isSameKind(upload, other) && lastsLonger(other)))
    return "replaced";
  return expiresOn < today ? "expired" : "expiring";
}
