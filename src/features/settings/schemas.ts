import { z } from "zod";
import {
  emailSchema,
  line,
  optional,
  requiredLine,
  timeZoneSchema,
  webAddressSchema,
  wholeNumber,
} from "~/platform/schemas";
import { mailSecurities } from "./model";

export const agencySchema = z.object({
  name: requiredLine(60, "Enter the agency’s name"),
  timeZone: timeZoneSchema,
  contactEmail: optional(emailSchema),
  instagramUrl: optional(webAddressSchema),
  linkedinUrl: optional(webAddressSchema),
});

export const mailServerSchema = z.object({
  host: requiredLine(253, "Enter the server’s name").regex(
    /^([\w.-]+|[\da-f]*:[\da-f]*:[\da-f:]*)$/i,
    "Enter only the server’s name, such as smtp.example.com",
  ),
  port: wholeNumber(1, 65535),
  security: z.enum(mailSecurities, "Choose how to connect"),
  username: optional(line(254)),
  /** Left blank, the saved password stays. */
  password: optional(z.string().max(500, "Use at most 500 characters")),
  fromAddress: emailSchema,
});
export type MailServerInput = z.output<typeof mailServerSchema>;
