import assert from "node:assert/strict";
import { query } from "./support/agency";
import { startServer } from "./support/alongside";
import type { Trial } from "./trial";

const IS_ENCRYPTED = "select ssl from pg_stat_ssl where pid = pg_backend_pid()";

/** Each `sslmode` meets a server whose certificate is private, and is for the name localhost. */
export const databaseTls: Trial = async ({ newAgency, postgres }) => {
  const agency = await newAgency();
  function withMode(mode: string, host = "127.0.0.1") {
    const url = new URL(`?sslmode=${mode}`, agency.DATABASE_URL);
    url.hostname = host;
    return { ...agency, DATABASE_URL: url.href };
  }
  await assert.rejects(query(withMode("require"), IS_ENCRYPTED), /does not support SSL/);
  const root = `&sslrootcert=${await postgres.offerTls()}`;

  const accepted = [
    withMode("require"),
    withMode("no-verify"),
    withMode(`verify-ca${root}`),
    withMode(`verify-full${root}`, "localhost"),
  ];
  for (const env of accepted) assert.deepEqual(await query(env, IS_ENCRYPTED), [{ ssl: true }]);

  const refused = [
    [withMode("verify-full", "localhost"), /Could not connect.*self-signed certificate/],
    [withMode(`verify-full${root}`), /Could not connect.*does not match/],
    [withMode("verify-ca"), /Could not connect.*sslrootcert/],
  ] as const;
  for (const [env, reason] of refused) await assert.rejects(query(env, IS_ENCRYPTED), reason);

  await (await startServer(withMode("require"))).stop();
  return `${accepted.length} settings connected with TLS; ${refused.length} that could not verify the server were refused, as was a server without TLS`;
};
