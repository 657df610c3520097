import { emailProblem } from "~/platform/text-rules";
import { addressesIn, isAddress, severalIn, splitName, splitRole } from "../reader/people";
import { quoted } from "../reader/refusals";
import type { RowReader } from "../reader/row-reader";
import type { ClientField } from "./fields";
import { readPhone } from "./values";

const NAME_LIMIT = 80;

type Reader = RowReader<ClientField>;
type Name = { firstName: string; lastName: string; isDoubtful?: boolean };

/** Beside a Surname column, a Name column may hold the whole name or the first name alone. */
function completeName(whole: string, firstName = "", lastName = ""): Name {
  const parts = splitName(whole);
  if (parts.firstName === firstName || (lastName && parts.lastName === lastName)) return parts;
  if (lastName) {
    const isWhole = ` ${whole}`.endsWith(` ${lastName}`);
    return { firstName: isWhole ? whole.slice(0, -lastName.length).trim() : whole, lastName };
  }
  if (firstName) {
    const isWhole = `${whole} `.startsWith(`${firstName} `);
    return { firstName, lastName: isWhole ? whole.slice(firstName.length).trim() : whole };
  }
  return parts;
}

export function readName(row: Reader) {
  const firstName = row.name("firstName", NAME_LIMIT);
  const lastName = row.name("lastName", NAME_LIMIT);
  const whole = firstName && lastName ? undefined : row.name("name", 2 * NAME_LIMIT);
  if (!whole) return { firstName, lastName };

  const { name, role } = splitRole(whole);
  if (role) row.keep("Role", role);
  const parts = completeName(name, firstName, lastName);
  if (parts.isDoubtful) {
    row.warn(
      `${quoted(name)} is read as a last name and then a first name. If it isn’t, remove what follows the comma.`,
    );
  }
  if (Math.max(parts.firstName.length, parts.lastName.length) > NAME_LIMIT) {
    row.refuse(`A first or last name may have at most ${NAME_LIMIT} characters.`);
  }
  return { firstName: parts.firstName || undefined, lastName: parts.lastName || undefined };
}

export function readEmails(row: Reader) {
  const [email, ...more] = new Set(row.cells("email").flatMap(({ cell }) => addressesIn(cell)));
  const problem = email && emailProblem(email);
  // Without her address she could not be recognised later, and would be imported twice.
  if (problem) row.refuse(`${quoted(email)} is not an email address. ${problem}.`);

  const others = row.cells("otherEmails").flatMap(({ cell }) => addressesIn(cell));
  const otherEmails = [...new Set(others)].filter(
    (other) => email && other !== email && isAddress(other),
  );
  // A second address is often shared, as accounts@ is, so it is noted and never matched on.
  for (const other of [...more, ...others]) {
    if (other !== email && !otherEmails.includes(other)) row.keep("Other email", other);
  }
  return { email, otherEmails: otherEmails.length > 0 ? otherEmails : undefined };
}

export function readPhones(row: Reader): string | undefined {
  const phones = new Set<string>();
  for (const { column, cell, label } of row.cells("phone")) {
    if (/fax/i.test(label)) continue;
    const found = severalIn(cell).map(readPhone);
    const readable = found.some(Boolean) ? found : [readPhone(cell)];
    for (const phone of readable) if (phone) phones.add(phone);
    if (!readable.every(Boolean)) {
      row.setAside(
        column,
        cell,
        "is not a full phone number (outside the US, begin with + and the country code)",
      );
    } else if (/(x|ext\.?|#) ?\d+$/i.test(cell)) row.keep(column.header, cell);
  }
  const [phone, ...more] = phones;
  for (const other of more) row.keep("Other phone", other);
  return phone;
}
