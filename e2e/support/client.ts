import { createHash, randomUUID } from "node:crypto";
import { expect } from "@playwright/test";

/** Gives the page's browser the session of the client with that address, or of a colleague, and gives back the client's id. */
export async function signInAsClient(page, agency, email, colleagueId = null) {
  const token = randomUUID();
  const [link] = await agency.sql(
    `insert into client_tokens (token_hash, client_id, kind, main_address, created_at, expires_at, colleague_id)
      select $1, client_id, 'link', address, $3, $3::timestamptz + interval '1 day', $4
      from client_emails where address = $2 returning client_id`,
    [
      createHash("sha256").update(token).digest("base64url"),
      email,
      agency.ctx.clock.now(),
      colleagueId,
    ],
  );
  const response = await page.request.post(`/my/link/${token}`, { maxRedirects: 0 });
  expect(response.headers().location).toBe("/my");
  return link.client_id;
}
