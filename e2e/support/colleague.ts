import { ADMIN } from "./server";

/** Adds an admin who has the owner's password, and gives back the address. */
export async function addColleague(agency, name, accessLevel = "full") {
  const email = `${name.split(" ")[0].toLowerCase()}@agency.example`;
  await agency.sql(
    `with added as (
       insert into users (name, email, role, access_level, created_at, updated_at)
       values ($1, $2, 'admin', $3, now(), now()) returning id)
     insert into credentials (user_id, provider_id, account_id, password, created_at, updated_at)
     select added.id, provider_id, added.id::text, password, now(), now()
     from added, credentials join users owner on owner.id = user_id where owner.email = $4`,
    [name, email, accessLevel, ADMIN],
  );
  return email;
}
