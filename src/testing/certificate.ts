import { execFileSync } from "node:child_process";

const REQUEST =
  "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout - -days 2 -subj /CN=localhost -addext subjectAltName=DNS:localhost";

/** A private certificate for the name localhost, which no authority has signed. It needs `openssl`. */
export function selfSignedCertificate(): { key: string; cert: string } {
  const both = execFileSync("openssl", REQUEST.split(" "), { encoding: "utf8", stdio: "pipe" });
  const start = both.indexOf("-----BEGIN CERTIFICATE");
  return { key: both.slice(0, start), cert: both.slice(start) };
}
