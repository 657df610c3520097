import { z } from "zod";
import { line, optional, requiredLine } from "~/platform/schemas";

function isEndpoint(address: string): boolean {
  if (!/^https?:\/\/[^\s@?#]+$/i.test(address)) return false;
  return URL.canParse(address);
}

export const storageSchema = z.object({
  endpoint: requiredLine(300, "Enter the endpoint")
    .overwrite((typed) => (typed.includes("://") ? typed : `https://${typed}`))
    .refine(isEndpoint, "Enter an address such as https://s3.us-east-1.amazonaws.com"),
  region: optional(line(50).regex(/^[\w-]+$/, "Enter a region such as us-east-1")),
  bucket: requiredLine(63, "Enter the bucket’s name").regex(
    /^[a-z\d][\w.-]+[a-z\d]$/i,
    "Enter only the bucket’s name, such as agency-backups",
  ),
  accessKeyId: requiredLine(200, "Enter the access key ID").regex(
    /^[!-~]+$/,
    "Copy the access key ID again, without spaces",
  ),
  /** The secret access key. Under this name, the form keeps it out of its saved draft. */
  password: optional(line(200)),
});
export type StorageInput = z.output<typeof storageSchema>;
